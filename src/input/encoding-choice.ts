// Chooses the encoding of bytes: a byte-order mark, then a label from outside the page, then
// `<meta>`, then the default.

import { decoding } from '#encodings';
import { MetaSearch } from './meta-search.js';
import type { Settings } from './options.js';

const LOWEST_MARK_BYTE = 0xef;
/** That of UTF-32. */
export const LONGEST_MARK = 4;

/** Whether the first bytes are enough to rule a byte-order mark, or UTF-16 without one, in or out. */
export function showsMark(start: Uint8Array): boolean {
  const isPlain = start.length > 1 && start[0] > 0 && start[0] < LOWEST_MARK_BYTE;
  return isPlain || start.length >= LONGEST_MARK;
}

export function markedEncoding(start: Uint8Array): string | undefined {
  return start[0] >= LOWEST_MARK_BYTE ? (decoding().getBOMEncoding(start) ?? undefined) : undefined;
}

/** The encoding, if it is decided without a look into the page. */
export function encodingFromOutside(start: Uint8Array, settings: Settings): string | undefined {
  return markedEncoding(start) ?? settings.encoding;
}

export function encodingOfWhole(bytes: Uint8Array, settings: Settings): string {
  const outside = encodingFromOutside(bytes, settings);
  if (outside !== undefined) return outside;
  const search = new MetaSearch();
  search.write(bytes);
  search.close();
  return search.encoding ?? settings.defaultEncoding;
}
