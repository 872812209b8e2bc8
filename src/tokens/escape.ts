import { escapeAttribute, escapeText, escapeUTF8 } from 'entities/escape';
import { requireString } from '../errors.js';
import { decodeReferences } from '../text/references.js';
import { changeInSlices } from '../text/slices.js';

/** Makes text safe inside an element or a quoted attribute value. */
export function escapeHtml(text: string): string {
  return changeInSlices(requireString('the text', text), (slice) => keepReturns(escapeUTF8(slice)));
}

/** For the content of an element. */
export function escapeData(text: string): string {
  return changeInSlices(text, (slice) => keepReturns(escapeText(slice)));
}

/** For a value in double quotes. */
export function escapeValue(value: string): string {
  // Browsers escape angle brackets too, so that a value cannot end a `noscript` around its tag.
  return changeInSlices(value, (slice) =>
    keepReturns(escapeAttribute(slice)).replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
  );
}

/** A literal CR would be read back as LF. */
function keepReturns(html: string): string {
  return html.replaceAll('\r', '&#13;');
}

/** Decodes the character references of text. */
export function unescapeHtml(html: string): string {
  return decodeReferences(requireString('the HTML', html));
}
