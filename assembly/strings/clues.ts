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
  const anyCase = splat(CASE_BIT);
  const end = field.valueEnd;
  for (let position = field.valueStart; position < end; position += LANES) {
    const chars = charsAt(position);
    const inside = laneMask(end - position);
    if ((i8x16.bitmask(i8x16.eq(chars, splat(Char.Ampersand))) & inside) !== 0) return true;
    let starts = i8x16.bitmask(i8x16.eq(v128.or(chars, anyCase), first)) & inside;
    for (; starts !== 0; starts &= starts - 1) {
      const found = v128.or(charsAt(position + ctz(starts)), anyCase);
      if (ctz(~i8x16.bitmask(i8x16.eq(found, wanted))) >= length) return true;
    }
  }
  return false;
}
