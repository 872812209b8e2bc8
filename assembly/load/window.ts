// The window's two forms: narrow for scanning, and UTF-16 for text that goes in or comes out.

import { Char, charsAt, LANES, laneMask, splat } from '../core/characters';
import { HALF } from '../core/kept-lanes';
import { state } from '../core/state';
import { Area } from '../layout';

export const REPLACEMENT = 0xfffd;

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

/** Takes in `length` bytes at the end of the narrow window, each as the unit of its own value. */
export function loadByteUnits(length: i32): void {
  const end = state.end + length;
  for (let position = state.end; position < end; position += LANES) {
    const chars = charsAt(position);
    v128.store(position << 1, i16x8.extend_low_i8x16_u(chars), Area.Wide);
    v128.store(position << 1, i16x8.extend_high_i8x16_u(chars), Area.Wide + LANES);
  }
  state.end = end;
}

export function isAscii(start: i32, end: i32): bool {
  let position = start;
  for (; position + 4 * LANES <= end; position += 4 * LANES) {
    const first = v128.or(charsAt(position), charsAt(position + LANES));
    const second = v128.or(charsAt(position + 2 * LANES), charsAt(position + 3 * LANES));
    if (i8x16.bitmask(v128.or(first, second)) !== 0) return false;
  }
  for (; position + LANES <= end; position += LANES) {
    if (i8x16.bitmask(charsAt(position)) !== 0) return false;
  }
  return (i8x16.bitmask(charsAt(position)) & laneMask(end - position)) === 0;
}

/** Eight units as UTF-16. `chars` are the narrow ones at that position. */
// @inline
export function wideUnitsAt(position: i32, chars: v128): v128 {
  const isWide = i16x8.extend_low_i8x16_s(i8x16.lt_s(chars, i8x16.splat(0)));
  return v128.bitselect(
    v128.load(position << 1, Area.Wide),
    i16x8.extend_low_i8x16_u(chars),
    isWide,
  );
}

/** Writes a range as UTF-16 at unit `target` of `Area.WideOut`, unless it is all ASCII. */
export function widen(start: i32, end: i32, target: i32): bool {
  if (isAscii(start, end)) return false;
  for (let position = start; position < end; position += LANES) {
    const chars = charsAt(position);
    const offset = (target + position - start) << 1;
    let low = i16x8.extend_low_i8x16_u(chars);
    let high = i16x8.extend_high_i8x16_u(chars);
    if (i8x16.bitmask(chars) !== 0) {
      low = wideUnitsAt(position, chars);
      high = wideUnitsAt(position + HALF, charsAt(position + HALF));
    }
    v128.store(offset, low, Area.WideOut);
    v128.store(offset, high, Area.WideOut + LANES);
  }
  return true;
}

export function copyBytes(target: usize, source: usize, length: usize): void {
  memory.copy(target, source, length);
}

/** Copies of spans lie side by side in the scratch space: ASCII ones as bytes, others as UTF-16. */
export function clearCopies(): void {
  state.narrowOutLength = 0;
  state.wideOutLength = 0;
}
