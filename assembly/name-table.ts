// Turns a name in the window into its `Name`, in any case, with a word or two of comparison.

import { Char, charAt } from './characters';
import { Area, Limit, Size } from './layout';
import { Name } from './names';

@unmanaged
class Slot {
  /** The first and the last eight letters. Shorter names have only `first`. */
  first: u64;
  last: u64;
  /** Zero in an empty slot. */
  length: i32;
  name: Name;
}

const SLOT_BITS = 10;
const SLOT_SIZE = Size.NameTable >> SLOT_BITS;
const WORD = 8;
const CASE_BITS: u64 = (u64.MAX_VALUE / 0xff) * 0x20;
/** 2^64 divided by the golden ratio, as two halves: the usual multiplier for hashing. */
const SPREAD: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

function wordAt(position: i32): u64 {
  return load<u64>(position, Area.Narrow);
}

/** Up to eight units, with those past `length` shifted out. */
// @inline
function leadingWord(start: i32, length: i32): u64 {
  return wordAt(start) << (8 * (WORD - min(length, WORD)));
}

// @inline
function hash(word: u64, seed: u64): u64 {
  return ((word | CASE_BITS) + seed) * SPREAD;
}

// @inline
function homeOffset(word: u64, length: i32): i32 {
  return <i32>(hash(word, length) >> (64 - SLOT_BITS)) * SLOT_SIZE;
}

function nextOffset(offset: i32): i32 {
  return (offset + SLOT_SIZE) & (Size.NameTable - 1);
}

function slotAt(offset: i32): Slot {
  return changetype<Slot>(Area.NameTable + offset);
}

/** In a known name only letters have bit 6 set, so it marks where case may be ignored. */
// @inline
function spells(word: u64, known: u64): bool {
  return (word | ((known >> 1) & CASE_BITS)) === known;
}

// @inline
export function lookUpName(start: i32, length: i32): Name {
  if (length > Limit.NameLength) return Name.Unknown;
  const first = leadingWord(start, length);
  for (let offset = homeOffset(first, length); ; offset = nextOffset(offset)) {
    const slot = slotAt(offset);
    if (
      slot.length === length &&
      spells(first, slot.first) &&
      (length <= WORD || spells(wordAt(start + length - WORD), slot.last))
    ) {
      return slot.name;
    }
    if (slot.length === 0) break;
  }
  return Name.Unknown;
}

/**
 * A negative number that stands for an unknown name. It hashes the length and the last sixteen
 * units, which are in the window however long the name is.
 */
export function unknownNameKey(end: i32, length: i32): i32 {
  const tail = min(length, 2 * WORD);
  let key = hash(leadingWord(end - tail, tail), length);
  if (tail > WORD) key = hash(wordAt(end - WORD), rotl<u64>(key, 32));
  return <i32>(key >> 32) | i32.MIN_VALUE;
}

/** Reads all known names from the window, in the order of `Name`, each followed by a space. */
export function defineNames(textLength: i32): void {
  let name = Name.Unknown;
  for (let start = 0, end = 0; end < textLength; end++) {
    if (charAt(end) !== Char.Space) continue;
    const length = end - start;
    const first = leadingWord(start, length);
    let offset = homeOffset(first, length);
    while (slotAt(offset).length !== 0) offset = nextOffset(offset);
    const slot = slotAt(offset);
    slot.first = first;
    slot.last = length > WORD ? wordAt(end - WORD) : 0;
    slot.length = length;
    slot.name = ++name;
    start = end + 1;
  }
}
