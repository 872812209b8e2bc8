// Finding the next unit of interest. The three searches that ordinary markup needs at every step
// read bitmaps that one SIMD pass builds first: a step is then a load, a shift and a count of zeros.
// Every search returns the end of the window if it finds nothing.

import { Char, charsAt, LANES } from './characters';
import { Area } from './layout';
import { state } from './state';

export function buildBitmaps(from: i32): void {
  const end = state.end;
  const lessThan = i8x16.splat(<i8>Char.LessThan);
  const quote = i8x16.splat(<i8>Char.Quote);
  const equals = i8x16.splat(<i8>Char.Equals);
  const lowNibble = i8x16.splat(0x0f);
  // The other units that end a name differ in their low four bits, so one lookup finds them all.
  // biome-ignore format: a table of sixteen
  const nameEnds = i8x16(
    <i8>Char.Space, 0, 0, 0, 0, 0, 0, 0, 0, <i8>Char.Tab, <i8>Char.LineFeed, 0,
    <i8>Char.FormFeed, <i8>Char.CarriageReturn, <i8>Char.GreaterThan, <i8>Char.Slash,
  );
  for (let position = from & -LANES; position < end; position += LANES) {
    const chars = charsAt(position);
    const endsName = v128.or(
      i8x16.eq(chars, i8x16.swizzle(nameEnds, v128.and(chars, lowNibble))),
      i8x16.eq(chars, equals),
    );
    const offset = position >> 3;
    store<u16>(offset, i8x16.bitmask(i8x16.eq(chars, lessThan)), Area.LessThanBits);
    store<u16>(offset, i8x16.bitmask(i8x16.eq(chars, quote)), Area.QuoteBits);
    store<u16>(offset, i8x16.bitmask(endsName), Area.NameEndBits);
  }
  markEnd(Area.LessThanBits, end);
  markEnd(Area.QuoteBits, end);
  markEnd(Area.NameEndBits, end);
}

/** A set bit at the end stops every search, so their loops need no other check. */
function markEnd(bitmap: i32, end: i32): void {
  const address = bitmap + (end >> 3);
  store<u8>(address, <i32>load<u8>(address) | (1 << (end & 7)));
}

// @inline
function findBit(bitmap: i32, from: i32): i32 {
  let position = from;
  let bits = load<u64>(bitmap + (position >> 3)) >> (position & 7);
  while (bits === 0) {
    position = (position & ~7) + 64;
    bits = load<u64>(bitmap + (position >> 3));
  }
  return position + <i32>ctz(bits);
}

// @inline
export function findLessThan(from: i32): i32 {
  return findBit(Area.LessThanBits, from);
}

// @inline
export function findQuote(from: i32): i32 {
  return findBit(Area.QuoteBits, from);
}

/** Whitespace, `/`, `>` or `=`. */
// @inline
export function findNameEnd(from: i32): i32 {
  return findBit(Area.NameEndBits, from);
}

export function findEither(from: i32, first: Char, second: Char): i32 {
  const end = state.end;
  const firsts = i8x16.splat(<i8>first);
  const seconds = i8x16.splat(<i8>second);
  for (let position = from; position < end; position += LANES) {
    const chars = charsAt(position);
    const found = i8x16.bitmask(v128.or(i8x16.eq(chars, firsts), i8x16.eq(chars, seconds)));
    if (found !== 0) return position + ctz(found);
  }
  return end;
}

export function findChar(from: i32, char: Char): i32 {
  return findEither(from, char, char);
}
