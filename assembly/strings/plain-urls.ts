// Most URLs hold nothing that the URL parser changes or that Markdown reads as syntax. Finding that out
// here spares the wrapper a regular expression for each.

import { Char, charAt, charsAt, LANES, laneMask, splat } from '../core/characters';
import { Field } from '../core/records';
import { Flag } from '../layout';
import { matchTable } from './clues';

/** Letters, digits and `!#$+,-./:;=?@_~`, as a table for `matchTable`. */
// biome-ignore format: a table of sixteen
const PLAIN = memory.data<u8>([
  0xb8, 0xfc, 0xf8, 0xfc, 0xfc, 0xf8, 0xf8, 0xf8, 0xf8, 0xf8, 0xf8, 0x5c, 0x54, 0x5c, 0xd4, 0x7c,
]);

/** A segment that starts with a dot may be `..`. */
export function flagPlainUrl(field: Field): void {
  const start = field.valueStart;
  const end = field.valueEnd;
  if (start < 0 || charAt(start) === Char.Dot) return;
  const plain = v128.load(PLAIN);
  for (let position = start; position < end; position += LANES) {
    const chars = charsAt(position);
    const dots = v128.and(
      i8x16.eq(chars, splat(Char.Slash)),
      i8x16.eq(charsAt(position + 1), splat(Char.Dot)),
    );
    if (((~matchTable(chars, plain) | i8x16.bitmask(dots)) & laneMask(end - position)) !== 0)
      return;
  }
  field.head |= Flag.PlainUrl;
}
