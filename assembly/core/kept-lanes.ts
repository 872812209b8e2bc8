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
