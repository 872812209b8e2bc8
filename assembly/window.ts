// The window's two forms: narrow for scanning, and UTF-16 for text that goes in or comes out.

import { Char, charsAt, LANES, laneMask, splat } from './characters';
import { Area } from './layout';
import { state } from './state';

export function unitAt(position: i32): i32 {
  return load<u16>(position << 1, Area.Wide);
}

/** Takes in the `length` units that the wrapper wrote at the end of the wide window. */
export function loadUtf16(length: i32): void {
  const end = state.end + length;
  // Narrowing saturates as signed, which would turn U+8000 and above into NUL.
  const ceiling = i16x8.extend_low_i8x16_u(splat(Char.LastNarrow));
  for (let position = state.end; position < end; position += LANES) {
    const low = i16x8.min_u(v128.load(position << 1, Area.Wide), ceiling);
    const high = i16x8.min_u(v128.load(position << 1, Area.Wide + LANES), ceiling);
    v128.store(position, i8x16.narrow_i16x8_u(low, high), Area.Narrow);
  }
  state.end = end;
}

export function isAscii(start: i32, end: i32): bool {
  let position = start;
  for (; position + LANES <= end; position += LANES) {
    if (i8x16.bitmask(charsAt(position)) !== 0) return false;
  }
  return (i8x16.bitmask(charsAt(position)) & laneMask(end - position)) === 0;
}

/** Does `copyWide`, unless the range is all ASCII. */
export function widen(start: i32, end: i32, target: i32): bool {
  if (isAscii(start, end)) return false;
  copyWide(start, end, target);
  return true;
}

/** Writes a range as UTF-16 at unit `target` of `Area.WideOut`. */
export function copyWide(start: i32, end: i32, target: i32): void {
  const lastAscii = i16x8.extend_low_i8x16_u(splat(Char.LastAscii));
  for (let position = start; position < end; position += LANES / 2) {
    const narrow = v128.load_ext<u8>(position, Area.Narrow);
    const wide = v128.load(position << 1, Area.Wide);
    const units = v128.bitselect(wide, narrow, i16x8.gt_s(narrow, lastAscii));
    v128.store((target + position - start) << 1, units, Area.WideOut);
  }
}
