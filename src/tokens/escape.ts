import { decodeHTML } from 'entities/decode';
import { escapeUTF8 } from 'entities/escape';
import { requireString } from '../errors.js';

/** Makes text safe inside an element or a quoted attribute value. */
export function escapeHtml(text: string): string {
  // A literal CR would be read back as LF.
  return escapeUTF8(requireString('the text', text)).replaceAll('\r', '&#13;');
}

/** Decodes the character references of text. */
export function unescapeHtml(html: string): string {
  return decodeHTML(requireString('the HTML', html));
}
