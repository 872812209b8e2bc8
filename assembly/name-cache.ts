// Remembers the short names that `name-table.ts` has found, exactly as they were spelled. Scanning
// waits for each name, and this answers in a third of the time.

import { Area, Limit, Size } from './layout';
import { lookUpName, SPREAD } from './name-table';
import { Name } from './names';

/** An entry is a word. So is a name, with the unit that ends it, which shows its length. */
const WORD = 8;
const INDEX_BITS = ctz(Size.NameCache / WORD);

// @inline
export function identifyName(end: i32, length: i32): Name {
  // Multiplying by an odd number loses nothing, so no two spellings have one key. Its top bits
  // choose the entry, which holds the other bits, and below them the `Name`.
  const spelling = load<u64>(end, Area.Narrow + 1 - WORD) >> <u32>(8 * (WORD - 1 - length));
  const key = spelling * SPREAD;
  const offset = <i32>(key >> (64 - INDEX_BITS)) * WORD;
  if (length < WORD) {
    const recalled = load<u64>(offset, Area.NameCache) ^ (key << INDEX_BITS);
    if (recalled < <u64>Limit.Names) return <Name>recalled;
  }
  const name = lookUpName(end, length);
  if (length < WORD) store<u64>(offset, (key << INDEX_BITS) | name, Area.NameCache);
  return name;
}
