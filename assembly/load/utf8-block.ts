// Decodes a vector of UTF-8 at once, if it is valid and has no sequence of four bytes. Each lane works
// out the unit that would start there, and the lanes of continuation bytes are then dropped.

import { LANES, splat } from '../core/characters';
import { HALF, HALF_MASK, keptLanes } from '../core/kept-lanes';
import { state } from '../core/state';
import { Area } from '../layout';

export const enum Byte {
  FirstLead = 0xc0,
  FirstTwoByteLead = 0xc2,
  FirstThreeByteLead = 0xe0,
  /** The lead whose upper half would be surrogates. */
  SurrogateLead = 0xed,
  FirstFourByteLead = 0xf0,
  LastLead = 0xf4,
  /** The bits that a continuation byte adds to the character. */
  Payload = 0x3f,
}

/** The top five bits of a unit. Three bytes may not spell those of shorter forms, or of surrogates. */
const RANGE_BITS = 0xf8;
const SURROGATE_RANGE = 0xd8;

// @inline
function matchContinuations(bytes: v128): v128 {
  return i8x16.lt_s(bytes, splat(Byte.FirstLead));
}

// @inline
function matchFrom(bytes: v128, lowest: Byte): v128 {
  return i8x16.ge_u(bytes, splat(lowest));
}

/** Reads at `offset` of the scratch space, and adds to the window. Returns the bytes taken, or 0. */
// @inline
export function decodeBlock(offset: i32): i32 {
  const first = v128.load(offset, Area.NarrowOut);
  const second = v128.load(offset, Area.NarrowOut + 1);
  const third = v128.load(offset, Area.NarrowOut + 2);
  const zero = i8x16.splat(0);
  const isLead = v128.andnot(
    matchFrom(first, Byte.FirstTwoByteLead),
    matchFrom(first, Byte.FirstFourByteLead),
  );
  const isLong = matchFrom(first, Byte.FirstThreeByteLead);
  const middle = v128.and(v128.bitselect(second, first, isLong), splat(Byte.Payload));
  const last = v128.and(v128.bitselect(third, second, isLong), splat(Byte.Payload));
  const low = v128.bitselect(v128.or(i8x16.shl(middle, 6), last), first, isLead);
  const high = v128.and(
    v128.or(v128.and(i8x16.shl(first, 4), isLong), i8x16.shr_u(middle, 2)),
    isLead,
  );

  const range = v128.and(high, splat(RANGE_BITS));
  const isOutOfRange = v128.or(i8x16.eq(range, zero), i8x16.eq(range, splat(SURROGATE_RANGE)));
  const leads = i8x16.bitmask(isLead);
  const expected = (leads << 1) | (i8x16.bitmask(isLong) << 2);
  const continuations =
    i8x16.bitmask(matchContinuations(first)) | (i8x16.bitmask(matchContinuations(third)) << 2);
  const strays = i8x16.bitmask(first) & ~(leads | (expected & continuations));
  if ((strays | (expected & ~continuations) | i8x16.bitmask(v128.and(isLong, isOutOfRange))) !== 0)
    return 0;

  appendHalf(low, high, expected & HALF_MASK, zero);
  appendHalf(low, high, (expected >> HALF) & HALF_MASK, splat(HALF));
  return LANES + popcnt(expected >> LANES);
}

// @inline
function appendHalf(low: v128, high: v128, dropped: i32, firstLane: v128): void {
  const lanes = v128.or(keptLanes(dropped), firstLane);
  const lows = i8x16.swizzle(low, lanes);
  const highs = i8x16.swizzle(high, lanes);
  const end = state.end;
  v128.store(end, v128.or(lows, i8x16.ne(highs, i8x16.splat(0))), Area.Narrow);
  const units = i8x16.shuffle(lows, highs, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  v128.store(end << 1, units, Area.Wide);
  state.end = end + HALF - popcnt(dropped);
}
