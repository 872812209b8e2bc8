// Comments. The Standard's ten comment states come down to what stands before each `>`.

import { Char, charAt } from '../core/characters';
import { emitToken } from '../core/records';
import { ScanStep, state, suspend } from '../core/state';
import { findChar } from './search';

/** The length of `<!--`. */
const DATA_START = 4;

export function followsTwoDashes(position: i32): bool {
  return charAt(position - 1) === Char.Dash && charAt(position - 2) === Char.Dash;
}

/** How much of `--` or `--!` stands before `position`. The dashes of `<!--` count only for `--`. */
function closerLength(position: i32): i32 {
  if (followsTwoDashes(position)) return 2;
  const last = charAt(position - 1);
  if (last === Char.Dash) return 1;
  const hasRoom = position - 3 >= state.tokenStart + DATA_START;
  return last === Char.Bang && hasRoom && followsTwoDashes(position - 1) ? 3 : 0;
}

export function scanComment(from: i32): i32 {
  let close = findChar(from, Char.GreaterThan);
  while (close < state.end && closerLength(close) < 2) {
    close = findChar(close + 1, Char.GreaterThan);
  }
  const dataEnd = max(close - closerLength(close) - state.tokenStart, DATA_START);
  return closeComment(ScanStep.Comment, close, DATA_START, dataEnd);
}

export function scanBogusComment(from: i32): i32 {
  const close = findChar(from, Char.GreaterThan);
  return closeComment(ScanStep.BogusComment, close, state.dataStart, close - state.tokenStart);
}

/** The end of the input closes a comment too. */
function closeComment(step: ScanStep, close: i32, dataStart: i32, dataEnd: i32): i32 {
  const isClosed = close < state.end;
  if (!isClosed && !state.isLastLoad) return suspend(step, close);
  return emitToken(close + i32(isClosed), dataStart, dataEnd);
}
