// Closing the gaps in half a vector, for which WebAssembly has no instruction.

import { Area, Size } from '../layout';

export const HALF = Size.Vector / 2;
export const HALF_MASK = (1 << HALF) - 1;

export function defineKeptLanes(): void {
  for (let dropped = 0; dropped <= HALF_MASK; dropped++) {
    let offset = dropped * HALF;
    for (let lane = 0; lane < HALF; lane++) {
      if (((dropped >> lane) & 1) === 0) store<u8>(offset++, lane, Area.KeptLanes);
    }
  }
}

/** The numbers of the lanes that are not in the mask `dropped`, for a swizzle. */
// @inline
export function keptLanes(dropped: i32): v128 {
  return v128.load64_zero(dropped * HALF, Area.KeptLanes);
}

/** Turns the number of a 16-bit lane into the numbers of its two bytes. */
const LANE_TO_BYTES = 0x0202;
const UPPER_BYTE = 0x0100;

/** The same for eight 16-bit units. */
// @inline
export function withoutUnits(units: v128, dropped: i32): v128 {
  const pairs = i16x8.mul(
    i16x8.extend_low_i8x16_u(keptLanes(dropped)),
    i16x8.splat(<i16>LANE_TO_BYTES),
  );
  return i8x16.swizzle(units, i16x8.add(pairs, i16x8.splat(<i16>UPPER_BYTE)));
}
