// Copies a text with each CR LF and each CR as LF, which spares the wrapper a string for each line.

import { Char, charsAt, laneMask, splat } from '../core/characters';
import { HALF, keptLanes } from '../core/kept-lanes';
import { Token } from '../core/records';
import { state } from '../core/state';
import { Area, Flag } from '../layout';
import { isAscii, wideUnitsAt } from '../load/window';

/** Turns the number of a 16-bit lane into the numbers of its two bytes. */
const LANE_TO_BYTES = 0x0202;
const UPPER_BYTE = 0x0100;

export function copyWithLineFeeds(token: Token): void {
  const end = token.end;
  const isWide = !isAscii(token.start, end);
  const carriageReturn = splat(Char.CarriageReturn);
  const lineFeed = splat(Char.LineFeed);
  let target = isWide ? state.wideOutLength : state.narrowOutLength;
  token.from = target;
  for (let position = token.start; position < end; position += HALF) {
    const chars = charsAt(position);
    const returns = i8x16.eq(chars, carriageReturn);
    const inside = laneMask(min(end - position, HALF));
    const dropped =
      i8x16.bitmask(v128.and(returns, i8x16.eq(charsAt(position + 1), lineFeed))) & inside;
    const kept = keptLanes(dropped);
    const replaced = v128.bitselect(lineFeed, chars, returns);
    if (isWide) {
      const pairs = i16x8.mul(i16x8.extend_low_i8x16_u(kept), i16x8.splat(<i16>LANE_TO_BYTES));
      const bytes = i16x8.add(pairs, i16x8.splat(<i16>UPPER_BYTE));
      v128.store(target << 1, i8x16.swizzle(wideUnitsAt(position, replaced), bytes), Area.WideOut);
    } else {
      v128.store(target, i8x16.swizzle(replaced, kept), Area.NarrowOut);
    }
    target += popcnt(inside ^ dropped);
  }
  token.to = target;
  token.head = (token.head & ~Flag.CarriageReturn) | (isWide ? Flag.CopiedWide : Flag.CopiedNarrow);
  if (isWide) state.wideOutLength = target;
  else state.narrowOutLength = target;
}
