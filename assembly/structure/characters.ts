// What the rules must know of a text. Plain units are judged here. Where a character reference, a
// section or a slide is in the way, the wrapper decodes.

import { Char, charAt, isSpace } from '../core/characters';
import { Flag, Skip } from '../layout';
import { skipDecoded } from './host';
import { tree } from './tree-state';

/** The position in a text with this head after what the `Skip` bits name. */
export function skipIn(start: i32, end: i32, head: i32, skip: i32): i32 {
  // Outside the data state NUL has become U+FFFD, and no rule asks about whitespace there.
  if ((head & (Flag.Verbatim | Flag.Rcdata)) !== 0 && skip !== Skip.OneLineFeed) return start;
  for (let position = start; position < end; position++) {
    const char = position < 0 ? Char.Ampersand : charAt(position);
    if (char === Char.Ampersand || char === Char.LessThan) {
      return skipDecoded(position, end, head, skip);
    }
    if (skip === Skip.OneLineFeed) return position + lengthOfLineEnd(position, char);
    const kind = isSpace(char) ? Skip.Spaces : char === Char.Null ? Skip.Nulls : Skip.Words;
    if ((skip & kind) === 0) return position;
  }
  return end;
}

function lengthOfLineEnd(position: i32, char: i32): i32 {
  if (char !== Char.CarriageReturn) return i32(char === Char.LineFeed);
  return 1 + i32(charAt(position + 1) === Char.LineFeed);
}

/** For what is left of the text in hand. */
export function skipText(skip: i32): i32 {
  return skipIn(tree.at, tree.token.end, tree.token.head, skip);
}

export function isOnly(skip: i32): bool {
  return skipText(skip) === tree.token.end;
}

/** Whether the body, which drops NUL, finds nothing in the text in hand. */
export function isOnlyNulls(): bool {
  const at = tree.at;
  const mayBe =
    i32(charAt(max(at, 0)) === Char.Null) | (at >>> 31) | (tree.token.head & Flag.Sections);
  return mayBe !== 0 && isOnly(Skip.Nulls);
}
