// Processing instructions: `<?target data?>`. At the end of the input, an unfinished one gives no
// token.

import {
  Char,
  charAt,
  isDigit,
  isLetter,
  isSpace,
  Match,
  matchLiteral,
  skipSpaces,
} from '../core/characters';
import { emitToken } from '../core/records';
import { ScanStep, state, suspend } from '../core/state';
import { Head } from '../layout';
import { findChar } from './search';

/** The length of `<?`. */
const TARGET_START = 2;

export function scanInstructionTarget(from: i32): i32 {
  const start = state.tokenStart + TARGET_START;
  let end = from;
  while (isTargetChar(charAt(end), end === start)) end++;
  if (end >= state.end) return suspend(ScanStep.InstructionTarget, end);
  const next = charAt(end);
  const isWhole = next === Char.Question || next === Char.GreaterThan || isSpace(next);
  if (isWhole && end > start && (state.isXhtml || !isReserved(start, end - start))) {
    state.nameLength = end - start;
    state.step = ScanStep.BeforeInstructionData;
  } else {
    state.head = Head.Comment;
    // The comment's data keeps the question mark.
    state.dataStart = 1;
    state.step = ScanStep.BogusComment;
  }
  return end;
}

function isTargetChar(char: i32, isFirst: bool): bool {
  if (isLetter(char) || char === Char.Underscore) return true;
  if (state.isXhtml && char !== Char.Question && char !== Char.GreaterThan)
    return char > Char.Space;
  return !isFirst && (isDigit(char) || char === Char.Dash);
}

function isReserved(start: i32, length: i32): bool {
  const reserved = length === 3 ? 'xml' : 'xml-stylesheet';
  return length === reserved.length && matchLiteral(start, reserved, true) === Match.Yes;
}

export function scanBeforeInstructionData(from: i32): i32 {
  const start = skipSpaces(from);
  if (start >= state.end) return suspend(ScanStep.BeforeInstructionData, start);
  state.dataStart = start - state.tokenStart;
  state.step = ScanStep.InstructionData;
  return start;
}

export function scanInstructionData(from: i32): i32 {
  let close = findChar(from, Char.GreaterThan);
  while (state.isXhtml && close < state.end && charAt(close - 1) !== Char.Question) {
    close = findChar(close + 1, Char.GreaterThan);
  }
  if (close >= state.end) return suspend(ScanStep.InstructionData, close);
  const dataEnd = close - i32(charAt(close - 1) === Char.Question);
  return emitToken(close + 1, state.dataStart, dataEnd - state.tokenStart);
}
