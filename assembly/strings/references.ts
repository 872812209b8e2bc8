// Copies a text or a value with its character references decoded, which spares the wrapper two strings
// for each. The wrapper's library decodes them. A page uses the same few again and again, so its answers
// for short ones that end in a semicolon are kept: those never depend on what follows, and are the same
// in a text and in a value.

import { Char, charAt, charsAt, splat } from '../core/characters';
import { HALF, HALF_MASK } from '../core/kept-lanes';
import { Field, Token } from '../core/records';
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

function hasOnlyReferences(flags: i32): bool {
  const kinds = flags & (Flag.Ampersand | Flag.Null | Flag.Sections | Flag.Verbatim);
  return kinds === Flag.Ampersand && !state.isXhtml;
}

/** Adds a span of the window to the wide copies. Returns false if the wrapper must decode it. */
export function copyDecoded(start: i32, end: i32): bool {
  let target = state.wideOutLength;
  for (let position = start; position < end;) {
    v128.store(target << 1, wideUnitsAt(position, charsAt(position)), Area.WideOut);
    const specials = specialsAt(position) & HALF_MASK;
    // As a branch, this lets the processor go on before it has the mask.
    if (specials === 0 && position + HALF <= end) {
      target += HALF;
      position += HALF;
      continue;
    }
    const plain = min(ctz(specials), end - position);
    target += plain;
    position += plain;
    if (position === end) break;
    const next = charAt(position + 1);
    if (charAt(position) === Char.CarriageReturn) {
      store<u16>(target++ << 1, Char.LineFeed, Area.WideOut);
      position += 1 + i32(next === Char.LineFeed);
    } else if (charAt(position) === Char.Null) {
      return false;
    } else if (next === Char.Space) {
      target++;
      position++;
    } else {
      const length = lengthAfter(position);
      const units = position + length < end ? unitsOf(position, length) : 0;
      if (units === 0) return false;
      store<u32>(target << 1, units, Area.WideOut);
      target += 1 + i32(units > u16.MAX_VALUE);
      position += 1 + length;
    }
  }
  state.wideOutLength = target;
  return true;
}

export function decodeText(text: Token, start: i32, end: i32): void {
  const from = state.wideOutLength;
  if (!hasOnlyReferences(text.head) || !copyDecoded(start, end)) return;
  text.from = from;
  text.to = state.wideOutLength;
  text.head = (text.head & ~(Flag.NeedsDecoding | Flag.Copied)) | Flag.CopiedWide;
}

export function decodeValue(field: Field): void {
  const from = state.wideOutLength;
  if (!hasOnlyReferences(field.head) || !copyDecoded(field.valueStart, field.valueEnd)) return;
  field.setCopy(from, state.wideOutLength);
  field.head = (field.head & ~(Flag.NeedsDecoding | Flag.Copied)) | Flag.CopiedWide;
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
