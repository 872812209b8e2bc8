// The one warning that a document's bytes can give.

import { isAsciiCompatible } from './decoder.js';
import { choiceAtStart, openingOf } from './encoding-choice.js';
import type { Settings } from './options.js';
import type { Warning } from './types.js';

const UTF_32_MARK = /^(?:\xff\xfe\0\0|\0\0\xfe\xff)/;
/** A page starts with a tag or with whitespace. */
const UNMARKED_UTF_16 = /^(?:([<\t\n\r ]\0)|\0[<\t\n\r ])/;

function warning(message: string): Warning {
  return { code: 'invalid-encoding', message };
}

export function invalidBytesWarning(encoding: string, hasMark: boolean): Warning {
  const advice = hasMark
    ? "The page's byte-order mark names that encoding. If it is wrong, remove it."
    : 'If the page is in another encoding, name it with the encoding option.';
  return warning(`Some bytes are not valid ${encoding} and became U+FFFD. ${advice}`);
}

/** Wide encodings that are misread give valid text without tags, so no decoder would object. */
export function wideEncodingWarning(start: Uint8Array, settings: Settings): Warning | undefined {
  if (start[0] !== 0 && start[1] !== 0 && start[2] !== 0) return undefined;
  const opening = openingOf(start);
  if (UTF_32_MARK.test(opening)) {
    return warning('The bytes look like UTF-32, which no browser reads. Save the page as UTF-8.');
  }
  const match = UNMARKED_UTF_16.exec(opening);
  const isLabelled = choiceAtStart(start, settings) !== undefined;
  if (match === null || isLabelled || !isAsciiCompatible(settings.defaultEncoding))
    return undefined;
  return warning(
    'The bytes look like UTF-16 without a byte-order mark. ' +
      `If they are, set the encoding option to ${match[1] ? 'utf-16le' : 'utf-16be'}.`,
  );
}
