// Chooses the encoding of bytes: a byte-order mark, then a label from outside the page, then
// `<meta>`, then the default.

import { decoding } from '#encodings';
import { MetaSearch } from './meta-search.js';
import type { Settings } from './options.js';
import type { Warning } from './types.js';

const LESS_THAN = 0x3c;
const LOWEST_MARK_BYTE = 0xef;
const LONGEST_MARK = 3;

/** Whether the first bytes are enough to rule a byte-order mark, or UTF-16 without one, in or out. */
export function showsMark(start: Uint8Array): boolean {
  return start.length >= LONGEST_MARK || (start.length > 1 && start[0] < LOWEST_MARK_BYTE);
}

/** The encoding, if it is decided without a look into the page. */
export function encodingFromOutside(start: Uint8Array, settings: Settings): string | undefined {
  return (
    (start[0] >= LOWEST_MARK_BYTE ? decoding().getBOMEncoding(start) : null) ?? settings.encoding
  );
}

export function encodingOfWhole(bytes: Uint8Array, settings: Settings): string {
  const outside = encodingFromOutside(bytes, settings);
  if (outside !== undefined) return outside;
  const search = new MetaSearch();
  search.write(bytes);
  search.close();
  return search.encoding ?? settings.defaultEncoding;
}

/** UTF-16 without a mark is valid UTF-8 that has no tags, so no decoder would object to it. */
export function unmarkedUtf16Warning(start: Uint8Array): Warning | undefined {
  const isLittle = start[0] === LESS_THAN && start[1] === 0;
  if (!isLittle && !(start[0] === 0 && start[1] === LESS_THAN)) return undefined;
  return {
    code: 'invalid-encoding',
    message:
      'The bytes look like UTF-16 without a byte-order mark. ' +
      `If they are, set the encoding option to ${isLittle ? 'utf-16le' : 'utf-16be'}.`,
  };
}
