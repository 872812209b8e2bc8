// Remembers what short names meant, exactly as they were spelled. A spelling is one word: the name,
// with a tag's slash before it and the unit that ends it. So it says all that need be checked.

import { Area, Size } from '../layout';
import { SPREAD } from './name-table';

const WORD = 8;
/** A spelling, and the head of its record. */
const ENTRY_SIZE = 16;
const INDEX_BITS = ctz(Size.NameCache / ENTRY_SIZE);

/** No spelling is all ones, since it ends in ASCII. */
export function clearNameCaches(): void {
  memory.fill(Area.TagCache, 0xff, 2 * Size.NameCache);
}

/** `end` is the position of the unit that ends the name. */
// @inline
export function spellingAt(end: i32, length: i32): u64 {
  return load<u64>(end, Area.Narrow + 1 - WORD) >> <u32>(8 * (WORD - 1 - length));
}

@unmanaged
export class CacheEntry {
  spelling: u64;
  head: i32;
}

// @inline
export function cacheEntry(cache: Area, spelling: u64): CacheEntry {
  return changetype<CacheEntry>(
    cache + <i32>((spelling * SPREAD) >> (64 - INDEX_BITS)) * ENTRY_SIZE,
  );
}

/** Tests the length too, since a long name has no spelling, and with one branch for both. */
// @inline
export function isMiss(entry: CacheEntry, spelling: u64, length: i32): bool {
  return ((entry.spelling ^ spelling) | <u32>(length & -WORD)) !== 0;
}

// @inline
export function remember(cache: Area, end: i32, length: i32, head: i32): void {
  if (length >= WORD) return;
  const spelling = spellingAt(end, length);
  const entry = cacheEntry(cache, spelling);
  entry.spelling = spelling;
  entry.head = head;
}
