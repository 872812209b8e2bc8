// Start and end tags with their attributes. Each function can stop at the end of the window and be
// entered again at the same step. At the end of the input, an unfinished tag gives no token.

import { Char, charAt, isSpace, skipSpaces } from '../core/characters';
import { emitTokenWithFields, fieldAt, kindOf } from '../core/records';
import { ScanStep, STOP, state, suspend } from '../core/state';
import { Area, Head, Size } from '../layout';
import { finishFingerprint } from '../lookup/fingerprint';
import { remember } from '../lookup/name-cache';
import { lookUpName } from '../lookup/name-table';
import { Name } from '../names';
import { Kind } from '../terms';
import { findChar, findNameEnd, findQuote } from './search';

/** Goes on with the open tag. */
export function scanTag(from: i32, step: ScanStep): i32 {
  let position = from;
  if (step === ScanStep.TagName) {
    position = findEndPast(from, Char.Equals, Char.Equals);
    if (position >= state.end) return suspend(step, position);
    identifyTag(position);
  }
  const close = scanAttributes(position, max(step, ScanStep.BeforeAttributeName), state.tokenStart);
  return close === STOP ? STOP : finishTag(close);
}

export function finishTag(close: i32): i32 {
  state.head = closedHead(state.head, close);
  if (state.head < state.lowestPlainHead) state.step = ScanStep.AfterTag;
  return emitTokenWithFields(close + 1);
}

function identifyTag(end: i32): void {
  const spelledLength = end - state.tokenStart - 1;
  const length = spelledLength - i32(state.head === Kind.EndTag);
  const name = lookUpName(end, length);
  state.head |= name << Head.NameShift;
  state.nameLength = length;
  if (name === Name.Unknown) finishFingerprint(end - length, end);
  else remember(Area.TagCache, end, spelledLength, state.head);
}

/** The head of a tag whose `>` is at `close`. */
// @inline
export function closedHead(head: i32, close: i32): i32 {
  if (charAt(close - 1) !== Char.Slash) return head;
  // A slash at the end of an unquoted value belongs to the value.
  const fieldBytes = state.fieldBytes;
  const endsValue = fieldBytes > 0 && fieldAt(fieldBytes - Size.Field).valueEnd === close;
  return endsValue || kindOf(head) === Kind.EndTag
    ? head
    : head + Kind.SelfClosingTag - Kind.StartTag;
}

/**
 * Returns the position of the `>`, or `STOP`. One turn of the loop reads one attribute, and
 * `firstStep` enters the first turn part of the way in.
 */
// @inline
export function scanAttributes(from: i32, firstStep: ScanStep, tagStart: i32): i32 {
  let position = from;
  let step = firstStep;
  while (true) {
    if (step === ScanStep.BeforeAttributeName) {
      let char = charAt(position);
      if (char === Char.GreaterThan) return position;
      if (char === Char.Space) char = charAt(++position);
      // Letters stand above every unit that needs a closer look.
      if (char <= Char.GreaterThan) {
        while (char === Char.Slash || isSpace(char)) char = charAt(++position);
        if (char === Char.GreaterThan) return position;
        if (position >= state.end) return suspend(step, position);
      }
    }
    const fieldBytes = state.fieldBytes;
    const field = fieldAt(fieldBytes);
    if (step === ScanStep.BeforeAttributeName) {
      field.tagStart = tagStart;
      // The first unit is part of the name even if it is `=`.
      field.nameStart = position++;
    }
    if (step <= ScanStep.AttributeName) {
      position = findNameEnd(position);
      field.nameEnd = position;
    }
    if (step <= ScanStep.AfterAttributeName) {
      if (charAt(position) !== Char.Equals) {
        if (position >= state.end) return suspend(max(step, ScanStep.AttributeName), position);
        position = skipSpaces(position);
        if (position >= state.end) return suspend(ScanStep.AfterAttributeName, position);
        if (charAt(position) !== Char.Equals) {
          field.valueStart = field.valueEnd = field.nameEnd;
          state.fieldBytes = fieldBytes + Size.Field;
          step = ScanStep.BeforeAttributeName;
          continue;
        }
      }
      position++;
    }
    if (step <= ScanStep.BeforeAttributeValue) {
      step = ScanStep.DoubleQuotedValue;
      if (charAt(position) !== Char.Quote) {
        position = skipSpaces(position);
        if (position >= state.end) return suspend(ScanStep.BeforeAttributeValue, position);
        step = valueStep(charAt(position));
        if (step === ScanStep.UnquotedValue) position--;
      }
      field.valueStart = ++position;
    }
    if (step === ScanStep.DoubleQuotedValue) position = findQuote(position);
    else if (step === ScanStep.SingleQuotedValue) position = findChar(position, Char.Apostrophe);
    else position = findEndPast(position, Char.Slash, Char.Equals);
    if (position >= state.end) return suspend(step, position);
    field.valueEnd = position;
    state.fieldBytes = fieldBytes + Size.Field;
    position += i32(step !== ScanStep.UnquotedValue);
    step = ScanStep.BeforeAttributeName;
  }
}

// @inline
function valueStep(first: i32): ScanStep {
  if (first === Char.Quote) return ScanStep.DoubleQuotedValue;
  return first === Char.Apostrophe ? ScanStep.SingleQuotedValue : ScanStep.UnquotedValue;
}

/** The first unit that would end an attribute's name, other than these two. */
// @inline
function findEndPast(from: i32, first: Char, second: Char): i32 {
  let end = from - 1;
  do {
    end = findNameEnd(end + 1);
  } while (charAt(end) === first || charAt(end) === second);
  return end;
}
