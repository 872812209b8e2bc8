// The kinds of character that Markdown's rules tell apart.

import { Unit } from '../unit-buffer.js';

/** Whitespace to a Markdown parser or to `trim`, but not to CSS. */
export const ODD_SPACES =
  '\v\f\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000\ufeff';

export const enum Sort {
  Letter = 1,
  Space,
  Punctuation,
  /** Parsers disagree on it: a symbol, half of a pair, or a space that is not in `Zs`. */
  Unsure,
}

/** Filled as units are met. */
const sorts = new Uint8Array(Unit.Count);

function findSort(character: string): Sort {
  if (/[\0\t\n\r\p{Zs}]/u.test(character)) return Sort.Space;
  if (/[!-/:-@[-`{-~\p{P}]/u.test(character)) return Sort.Punctuation;
  return /[\s\p{S}\p{Cs}\p{Cn}]/u.test(character) ? Sort.Unsure : Sort.Letter;
}

/** `Unit.None`, for the edge of a line, is a space. */
export function sortOf(unit: Unit): Sort {
  sorts[unit] ||= findSort(String.fromCharCode(unit));
  return sorts[unit];
}

export function isDigit(unit: Unit): boolean {
  return unit >= Unit.Zero && unit <= Unit.Nine;
}

export function isWordy(unit: Unit): boolean {
  return sortOf(unit) === Sort.Letter;
}
