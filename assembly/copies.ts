// Copies of spans, side by side in the scratch space: ASCII ones as bytes, and the others as UTF-16.
// The wrapper makes one string of each kind for a batch, and slices it.

import { Char, charAt, charsAt, LANES } from './characters';
import { Area, Flag } from './layout';
import { Token } from './records';
import { findEither } from './search';
import { state } from './state';
import { copyWide, isAscii } from './window';

export function clearCopies(): void {
  state.narrowOutLength = 0;
  state.wideOutLength = 0;
}

/** Copies a text with each CR LF and each CR as LF, which spares the wrapper a string for each line. */
export function copyWithLineFeeds(token: Token): void {
  const end = token.end;
  const isWide = !isAscii(token.start, end);
  let target = isWide ? state.wideOutLength : state.narrowOutLength;
  token.from = target;
  for (let start = token.start; ; ) {
    const lineEnd = min(findEither(start, end, Char.CarriageReturn, Char.CarriageReturn), end);
    if (isWide) copyWide(start, lineEnd, target);
    else copyNarrow(start, lineEnd, target);
    target += lineEnd - start;
    if (lineEnd === end) break;
    if (isWide) store<u16>(target << 1, Char.LineFeed, Area.WideOut);
    else store<u8>(target, Char.LineFeed, Area.NarrowOut);
    // Before an LF, the next line overwrites that one with its own.
    target += i32(charAt(lineEnd + 1) !== Char.LineFeed);
    start = lineEnd + 1;
  }
  token.to = target;
  token.head = (token.head & ~Flag.CarriageReturn) | (isWide ? Flag.CopiedWide : Flag.CopiedNarrow);
  if (isWide) state.wideOutLength = target;
  else state.narrowOutLength = target;
}

// @inline
function copyNarrow(start: i32, end: i32, target: i32): void {
  for (let position = start; position < end; position += LANES) {
    v128.store(target + position - start, charsAt(position), Area.NarrowOut);
  }
}
