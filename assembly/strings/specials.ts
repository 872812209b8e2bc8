// The units that make a span differ from its source: `&`, CR and NUL.

import { Char, charsAt, LANES, laneMask, splat } from '../core/characters';
import { Area, Flag } from '../layout';
import { joinMasks, WORD_UNITS } from '../scan/search';

/** For a span that is no longer in the window. */
export const ANY_DECODING = Flag.Ampersand | Flag.CarriageReturn | Flag.Null;

// @inline
function matchSpecials(chars: v128, ampersand: v128, carriageReturn: v128): v128 {
  // Each of the three terms is zero for one of the units.
  const others = i8x16.min_u(v128.xor(chars, ampersand), v128.xor(chars, carriageReturn));
  return i8x16.eq(i8x16.min_u(chars, others), i8x16.splat(0));
}

/** A bit for each in one vector. */
// @inline
export function specialsAt(position: i32): i32 {
  const ampersand = splat(Char.Ampersand);
  return i8x16.bitmask(matchSpecials(charsAt(position), ampersand, splat(Char.CarriageReturn)));
}

/** The first one, or a position that is `end` or more. */
// @inline
export function findSpecial(from: i32, end: i32): i32 {
  const ampersand = splat(Char.Ampersand);
  const carriageReturn = splat(Char.CarriageReturn);
  for (let position = from; position < end; position += WORD_UNITS) {
    const found = joinMasks(
      matchSpecials(v128.load(position, Area.Narrow), ampersand, carriageReturn),
      matchSpecials(v128.load(position, Area.Narrow + LANES), ampersand, carriageReturn),
      matchSpecials(v128.load(position, Area.Narrow + 2 * LANES), ampersand, carriageReturn),
      matchSpecials(v128.load(position, Area.Narrow + 3 * LANES), ampersand, carriageReturn),
    );
    if (found !== 0) return position + <i32>ctz(found);
  }
  return end;
}

export function decodingFlags(start: i32, end: i32): i32 {
  if (start < 0) return ANY_DECODING;
  const ampersand = splat(Char.Ampersand);
  const carriageReturn = splat(Char.CarriageReturn);
  const zero = splat(Char.Null);
  let ampersands = zero;
  let returns = zero;
  let nulls = zero;
  let position = start;
  for (; position + LANES < end; position += LANES) {
    const chars = charsAt(position);
    ampersands = v128.or(ampersands, i8x16.eq(chars, ampersand));
    returns = v128.or(returns, i8x16.eq(chars, carriageReturn));
    nulls = v128.or(nulls, i8x16.eq(chars, zero));
  }
  const last = charsAt(position);
  const inside = laneMask(end - position);
  return (
    flagIfAny(Flag.Ampersand, ampersands, i8x16.eq(last, ampersand), inside) |
    flagIfAny(Flag.CarriageReturn, returns, i8x16.eq(last, carriageReturn), inside) |
    flagIfAny(Flag.Null, nulls, i8x16.eq(last, zero), inside)
  );
}

// @inline
function flagIfAny(flag: Flag, earlier: v128, last: v128, inside: i32): i32 {
  return i32((i8x16.bitmask(earlier) | (i8x16.bitmask(last) & inside)) !== 0) * flag;
}
