import { decodeHTML } from 'entities/decode';
import { escapeUTF8 } from 'entities/escape';
import { requireString } from '../errors.js';

/** Makes text safe inside an element or a quoted attribute value. */
export function escapeHtml(text: string): string {
  return keepReturns(escapeUTF8(requireString('the text', text)));
}

/** A literal CR would be read back as LF. */
export function keepReturns(html: string): string {
  return html.replaceAll('\r', '&#13;');
}

/** Decodes the character references of text. */
export function unescapeHtml(html: string): string {
  return decodeHTML(requireString('the HTML', html));
}
