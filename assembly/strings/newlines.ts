// Copies a text with each CR LF and each CR as LF, which spares the wrapper a string for each line.

import { Char, charsAt, laneMask, splat } from '../core/characters';
import { HALF, keptLanes, withoutUnits } from '../core/kept-lanes';
import { Token } from '../core/records';
import { state } from '../core/state';
import { Area, Flag } from '../layout';
import { isAscii, wideUnitsAt } from '../load/window';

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
    const replaced = v128.bitselect(lineFeed, chars, returns);
    if (isWide) {
      v128.store(target << 1, withoutUnits(wideUnitsAt(position, replaced), dropped), Area.WideOut);
    } else {
      v128.store(target, i8x16.swizzle(replaced, keptLanes(dropped)), Area.NarrowOut);
    }
    target += popcnt(inside ^ dropped);
  }
  token.to = target;
  token.head = (token.head & ~Flag.CarriageReturn) | (isWide ? Flag.CopiedWide : Flag.CopiedNarrow);
  if (isWide) state.wideOutLength = target;
  else state.narrowOutLength = target;
}
