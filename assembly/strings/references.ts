// Copies a text with its character references decoded, which spares the wrapper two strings for each.
// The wrapper's library decodes them. A page uses the same few again and again, so its answers for short
// ones that end in a semicolon are kept: those never depend on what follows.

import { Char, charAt, charsAt, splat } from '../core/characters';
import { HALF } from '../core/kept-lanes';
import { Token } from '../core/records';
import { state } from '../core/state';
import { Area, Flag, Size } from '../layout';
import { wideUnitsAt } from '../load/window';
import { SPREAD } from '../lookup/name-table';
import { decodeReference } from '../structure/host';
import { specialsAt } from './specials';

/** What follows the `&` must fit a word. */
const LONGEST = 8;
const INDEX_BITS = ctz(Size.References / offsetof<Answer>());

@unmanaged
class Answer {
  spelling: u64;
  /** One unit or two, or zero if there are more. */
  units: u32;
  padding: u32;
}

/** For a text without NUL. It is left as it is if it has any other kind of reference. */
export function copyDecoded(token: Token): void {
  const end = token.end;
  let target = state.wideOutLength;
  for (let position = token.start; position < end; ) {
    v128.store(target << 1, wideUnitsAt(position, charsAt(position)), Area.WideOut);
    const plain = min(ctz(specialsAt(position) | (1 << HALF)), end - position);
    target += plain;
    position += plain;
    if (plain === HALF || position === end) continue;
    const next = charAt(position + 1);
    if (charAt(position) === Char.CarriageReturn) {
      store<u16>(target++ << 1, Char.LineFeed, Area.WideOut);
      position += 1 + i32(next === Char.LineFeed);
    } else if (next === Char.Space) {
      target++;
      position++;
    } else {
      const length = lengthAfter(position);
      const units = position + length < end ? unitsOf(position, length) : 0;
      if (units === 0) return;
      store<u32>(target << 1, units, Area.WideOut);
      target += 1 + i32(units > u16.MAX_VALUE);
      position += 1 + length;
    }
  }
  token.from = state.wideOutLength;
  token.to = state.wideOutLength = target;
  token.head = (token.head & ~Flag.NeedsDecoding) | Flag.CopiedWide;
}

/** Up to and with the next semicolon. It is more than `LONGEST` if there is none nearby. */
function lengthAfter(ampersand: i32): i32 {
  return 1 + ctz(i8x16.bitmask(i8x16.eq(charsAt(ampersand + 1), splat(Char.Semicolon))));
}

function unitsOf(ampersand: i32, length: i32): u32 {
  if (length > LONGEST) return 0;
  const spelling = load<u64>(ampersand + 1, Area.Narrow) << (<u32>(8 * (LONGEST - length)));
  const index = <i32>((spelling * SPREAD) >> (64 - INDEX_BITS));
  const answer = changetype<Answer>(Area.References + index * offsetof<Answer>());
  if (answer.spelling !== spelling) {
    answer.spelling = spelling;
    answer.units = decodeReference(ampersand, ampersand + 1 + length);
  }
  return answer.units;
}
