// Turns a name in the window into its `Name`, in any case. No two known names share a slot of the
// hash table, so a lookup is one comparison and has no branch to mispredict.

import { CASE_BIT, Char, charAt, isLetter, LANES } from '../core/characters';
import { Area, Size } from '../layout';
import { Name } from '../names';

const SLOT_SIZE = 2;
const SLOT_BITS = ctz(Size.NameSlots / SLOT_SIZE);
const ANY_CASE = Char.LastNarrow - CASE_BIT;
/** 2^64 divided by the golden ratio, as two halves: the usual multiplier for hashing. */
export const SPREAD: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
/** Keeps the two halves of a long name from cancelling out. Any odd count of bits would do. */
const HALF_ROTATION = 29;

/** A vector of zeros, then one of `ANY_CASE`. Read at a length, it masks a name of that length. */
const TAIL_MASKS = memory.data(2 * LANES, LANES);
/** The first power of `SPREAD` under which no known names collide. */
let multiplier: u64 = 1;

/** The last sixteen units before `end`, which are in the window however long the name is. */
// @inline
function tailAt(end: i32): v128 {
  return v128.load(end, Area.Narrow - LANES);
}

// @inline
export function hashName(end: i32, length: i32): u32 {
  const folded = v128.and(tailAt(end), v128.load(min<u32>(length, LANES), TAIL_MASKS));
  const halves =
    rotl<u64>(i64x2.extract_lane(folded, 0), HALF_ROTATION) ^ i64x2.extract_lane(folded, 1);
  return <u32>(((halves + <u32>length) * multiplier) >> 32);
}

// @inline
function slotOffset(hash: u32): u32 {
  return (hash >> (32 - SLOT_BITS)) * SLOT_SIZE;
}

export function lengthOfName(name: Name): i32 {
  return load<u8>(name, Area.NameLengths);
}

/** A spelling is two vectors: the name's tail, and the bits of it that matter. */
// @inline
export function spellsName(end: i32, name: Name): bool {
  const spelling = name * Size.Spelling;
  const differences = v128.xor(tailAt(end), v128.load(spelling, Area.Spellings));
  return !v128.any_true(v128.and(differences, v128.load(spelling, Area.Spellings + LANES)));
}

// @inline
export function lookUpName(end: i32, length: i32): Name {
  const name = <Name>load<u16>(slotOffset(hashName(end, length)), Area.NameSlots);
  return name & -(i32(spellsName(end, name)) & i32(lengthOfName(name) === length));
}

/** Reads all known names from the window, in the order of `Name`, each followed by a space. */
export function defineNames(textLength: i32): void {
  memory.fill(TAIL_MASKS + LANES, <u8>ANY_CASE, LANES);
  let count = 0;
  for (let start = 0, end = 0; end < textLength; end++) {
    if (charAt(end) !== Char.Space) continue;
    defineSpelling(++count, end, end - start);
    start = end + 1;
  }
  do {
    multiplier *= SPREAD;
  } while (!fillSlots(count));
}

function defineSpelling(name: Name, end: i32, length: i32): void {
  const spelling = name * Size.Spelling;
  store<u8>(name, length, Area.NameLengths);
  v128.store(spelling, tailAt(end), Area.Spellings);
  for (let back = 1; back <= length; back++) {
    const bits = isLetter(charAt(end - back)) ? ANY_CASE : Char.LastNarrow;
    store<u8>(spelling + Size.Spelling - back, bits, Area.Spellings);
  }
}

/** Returns false at the first collision. */
function fillSlots(count: i32): bool {
  memory.fill(Area.NameSlots, 0, Size.NameSlots);
  for (let name = 1, start = 0; name <= count; name++) {
    const end = start + lengthOfName(name);
    const offset = slotOffset(hashName(end, end - start));
    if (load<u16>(offset, Area.NameSlots) !== Name.Unknown) return false;
    store<u16>(offset, name, Area.NameSlots);
    start = end + 1;
  }
  return true;
}
