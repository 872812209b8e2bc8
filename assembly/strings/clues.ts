// Tests attributes against a job's table of clues, so that the wrapper looks only at likely elements.

import { CASE_BIT, Char, charsAt, LANES, laneMask, splat } from '../core/characters';
import { Field } from '../core/records';
import { Area, Clues } from '../layout';
import { Name } from '../names';

/** Those of the `possible` clues that an attribute of this name meets. */
// @inline
export function cluesIn(field: Field, name: Name, possible: i32): i32 {
  let clues = possible & load<i32>(name << 2, Area.ClueTable + Clues.ByAttribute);
  let met = 0;
  for (; clues !== 0; clues &= clues - 1) {
    if (mayHold(field, ctz(clues) * Clues.NeedleSize)) met |= clues & -clues;
  }
  return met;
}

/** Case is ignored, and a value with a character reference may hold anything. */
function mayHold(field: Field, needle: i32): bool {
  const length = <i32>load<u8>(needle, Area.ClueTable + Clues.Needles + Clues.NeedleSize - 1);
  if (length === 0) return true;
  const wanted = v128.load(needle, Area.ClueTable + Clues.Needles);
  const first = v128.load8_splat(needle, Area.ClueTable + Clues.Needles);
  // Two letters are seldom there by chance. A needle of one is compared twice.
  const step = i32(length > 1);
  const second = v128.load8_splat(needle + step, Area.ClueTable + Clues.Needles);
  const anyCase = splat(CASE_BIT);
  const end = field.valueEnd;
  for (let position = field.valueStart; position < end; position += LANES) {
    const chars = charsAt(position);
    const inside = laneMask(end - position);
    if ((i8x16.bitmask(i8x16.eq(chars, splat(Char.Ampersand))) & inside) !== 0) return true;
    const firsts = i8x16.eq(v128.or(chars, anyCase), first);
    const seconds = i8x16.eq(v128.or(charsAt(position + step), anyCase), second);
    let starts = i8x16.bitmask(v128.and(firsts, seconds)) & inside;
    for (; starts !== 0; starts &= starts - 1) {
      const found = v128.or(charsAt(position + ctz(starts)), anyCase);
      if (ctz(~i8x16.bitmask(i8x16.eq(found, wanted))) >= length) return true;
    }
  }
  return false;
}

const LOW_NIBBLE = 0x0f;
const HIGH_NIBBLE_BITS = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);

/** A bit for each ASCII unit in a set. By a unit's low four bits, `table` has a bit for each high four. */
// @inline
export function matchTable(chars: v128, table: v128): i32 {
  const nibble = splat(LOW_NIBBLE);
  const low = i8x16.swizzle(table, v128.and(chars, nibble));
  const high = i8x16.swizzle(v128.load(HIGH_NIBBLE_BITS), v128.and(i16x8.shr_u(chars, 4), nibble));
  return ~i8x16.bitmask(i8x16.eq(v128.and(low, high), i8x16.splat(0)));
}
