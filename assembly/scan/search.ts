// Finding the next unit of interest. The three searches that ordinary markup needs at every step
// read bitmaps that one SIMD pass builds first: a step is then a load, a shift and a count of zeros.
// Every search returns the end of the window if it finds nothing.

import { Char, charsAt, LANES, splat } from '../core/characters';
import { state } from '../core/state';
import { Area } from '../layout';

/** Units in a word of a bitmap. */
export const WORD_UNITS = 64;
const LOW_NIBBLE = 0x0f;
/** Apart from `=`, the units that end a name differ in their low four bits: one lookup finds all. */
// biome-ignore format: a table of sixteen
const NAME_ENDS = memory.data<u8>([
  <u8>Char.Space, 0, 0, 0, 0, 0, 0, 0, 0, <u8>Char.Tab, <u8>Char.LineFeed, 0,
  <u8>Char.FormFeed, <u8>Char.CarriageReturn, <u8>Char.GreaterThan, <u8>Char.Slash,
]);

export function buildBitmaps(from: i32): void {
  const end = state.end;
  const lessThan = splat(Char.LessThan);
  const quote = splat(Char.Quote);
  const equals = splat(Char.Equals);
  const lowNibble = splat(LOW_NIBBLE);
  const nameEnds = v128.load(NAME_ENDS);
  for (let position = from & -WORD_UNITS; position < end; position += WORD_UNITS) {
    const a = v128.load(position, Area.Narrow);
    const b = v128.load(position, Area.Narrow + LANES);
    const c = v128.load(position, Area.Narrow + 2 * LANES);
    const d = v128.load(position, Area.Narrow + 3 * LANES);
    const nameEndBits = joinMasks(
      matchNameEnds(a, nameEnds, lowNibble, equals),
      matchNameEnds(b, nameEnds, lowNibble, equals),
      matchNameEnds(c, nameEnds, lowNibble, equals),
      matchNameEnds(d, nameEnds, lowNibble, equals),
    );
    store<u64>(position >> 3, nameEndBits, Area.NameEndBits);
    store<u64>(position >> 3, matchAll(a, b, c, d, lessThan), Area.LessThanBits);
    store<u64>(position >> 3, matchAll(a, b, c, d, quote), Area.QuoteBits);
  }
  markEnd(Area.LessThanBits, end);
  markEnd(Area.QuoteBits, end);
  markEnd(Area.NameEndBits, end);
}

// @inline
function matchNameEnds(chars: v128, nameEnds: v128, lowNibble: v128, equals: v128): v128 {
  const candidates = i8x16.swizzle(nameEnds, v128.and(chars, lowNibble));
  return v128.or(i8x16.eq(chars, candidates), i8x16.eq(chars, equals));
}

// @inline
function matchAll(a: v128, b: v128, c: v128, d: v128, wanted: v128): u64 {
  return joinMasks(
    i8x16.eq(a, wanted),
    i8x16.eq(b, wanted),
    i8x16.eq(c, wanted),
    i8x16.eq(d, wanted),
  );
}

// @inline
export function joinMasks(a: v128, b: v128, c: v128, d: v128): u64 {
  const low: u32 = i8x16.bitmask(a) | (i8x16.bitmask(b) << LANES);
  const high: u32 = i8x16.bitmask(c) | (i8x16.bitmask(d) << LANES);
  return ((<u64>high) << (2 * LANES)) | low;
}

/** A set bit at the end stops every search, so their loops need no other check. */
function markEnd(bitmap: i32, end: i32): void {
  const address = bitmap + (end >> 3);
  store<u8>(address, <i32>load<u8>(address) | (1 << (end & 7)));
}

/** The callers load `firstWord`, since there the bitmap's address is a constant of the instruction. */
// @inline
function findBit(bitmap: i32, from: i32, firstWord: u64): i32 {
  let position = from;
  let bits = firstWord >> <u32>(position & 7);
  // A plain `while` would put V8's check for interrupts on the path that never loops.
  if (bits === 0) {
    position &= ~7;
    do {
      position += WORD_UNITS;
      bits = load<u64>(bitmap + (position >> 3));
    } while (bits === 0);
  }
  return position + <i32>ctz(bits);
}

// @inline
export function findLessThan(from: i32): i32 {
  return findBit(Area.LessThanBits, from, load<u64>(from >> 3, Area.LessThanBits));
}

// @inline
export function findQuote(from: i32): i32 {
  return findBit(Area.QuoteBits, from, load<u64>(from >> 3, Area.QuoteBits));
}

/** Exact for a short name. For a long one it is 64. */
// @inline
export function distanceToNameEnd(from: i32): i32 {
  return <i32>ctz(load<u64>(from >> 3, Area.NameEndBits) >> <u32>(from & 7));
}

/** Whitespace, `/`, `>` or `=`. */
// @inline
export function findNameEnd(from: i32): i32 {
  return findBit(Area.NameEndBits, from, load<u64>(from >> 3, Area.NameEndBits));
}

// @inline
export function findEither(from: i32, first: Char, second: Char): i32 {
  const end = state.end;
  const firsts = splat(first);
  const seconds = splat(second);
  for (let position = from; position < end; position += LANES) {
    const chars = charsAt(position);
    const found = i8x16.bitmask(v128.or(i8x16.eq(chars, firsts), i8x16.eq(chars, seconds)));
    if (found !== 0) return position + ctz(found);
  }
  return end;
}

// @inline
export function findChar(from: i32, char: Char): i32 {
  return findEither(from, char, char);
}
