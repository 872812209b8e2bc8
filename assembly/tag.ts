// Start and end tags with their attributes. Each function can stop at the end of the window and be
// entered again at the same step. At the end of the input, an unfinished tag gives no token.

import { Char, charAt, isSpace, skipSpaces } from './characters';
import { countHtmlTag, followTag } from './foreign';
import { Head, Kind, Size } from './layout';
import { lookUpName, unknownNameKey } from './name-table';
import { Name } from './names';
import { emitTokenWithFields, fieldAt, kindOf, nameOf } from './records';
import { findChar, findNameEnd, findQuote } from './search';
import { Step, state, suspend } from './state';

// @inline
export function scanTagName(from: i32): i32 {
  let end = findNameEnd(from);
  while (charAt(end) === Char.Equals) end = findNameEnd(end + 1);
  if (end >= state.end) return suspend(Step.TagName, end);
  const head = state.head;
  const start = state.tokenStart + 1 + i32(head === Kind.EndTag);
  const length = end - start;
  const name = lookUpName(start, length);
  state.head = head | (name << Head.NameShift);
  state.nameLength = length;
  state.nameKey = name === Name.Unknown ? unknownNameKey(end, length) : name;
  return scanAttributes(end, Step.BeforeAttributeName);
}

/** One turn of the loop reads one attribute. `firstStep` enters the first turn part of the way in. */
// @inline
export function scanAttributes(from: i32, firstStep: Step): i32 {
  const end = state.end;
  const origin = state.tokenStart;
  let position = from;
  let step = firstStep;
  let isSelfClosing = false;
  while (true) {
    const field = fieldAt(state.fieldBytes);
    if (step === Step.BeforeAttributeName) {
      let char = charAt(position);
      while (char === Char.Space || char === Char.Slash || isSpace(char)) {
        char = charAt(++position);
      }
      if (char === Char.GreaterThan) {
        isSelfClosing = charAt(position - 1) === Char.Slash;
        break;
      }
      if (position >= end) return suspend(step, position);
      // The first unit is part of the name even if it is `=`.
      field.nameStart = position++ - origin;
    }
    if (step <= Step.AttributeName) {
      position = findNameEnd(position);
      field.nameEnd = position - origin;
      if (position >= end) return suspend(Step.AttributeName, position);
    }
    if (step <= Step.AfterAttributeName) {
      if (charAt(position) !== Char.Equals) {
        position = skipSpaces(position);
        if (position >= end) return suspend(Step.AfterAttributeName, position);
        if (charAt(position) !== Char.Equals) {
          field.valueStart = field.valueEnd = field.nameEnd;
          state.fieldBytes += Size.Field;
          step = Step.BeforeAttributeName;
          continue;
        }
      }
      position++;
    }
    if (step <= Step.BeforeAttributeValue) {
      step = Step.DoubleQuotedValue;
      if (charAt(position) !== Char.Quote) {
        position = skipSpaces(position);
        if (position >= end) return suspend(Step.BeforeAttributeValue, position);
        step = valueStep(charAt(position));
        if (step === Step.UnquotedValue) position--;
      }
      field.valueStart = ++position - origin;
    }
    position =
      step === Step.DoubleQuotedValue ? findQuote(position) : findOtherValueEnd(position, step);
    if (position >= end) return suspend(step, position);
    field.valueEnd = position - origin;
    state.fieldBytes += Size.Field;
    // A slash at the end of an unquoted value belongs to the value.
    if (step === Step.UnquotedValue && charAt(position) === Char.GreaterThan) break;
    position++;
    step = Step.BeforeAttributeName;
  }
  return finishTag(position + 1, isSelfClosing);
}

function valueStep(first: i32): Step {
  if (first === Char.Quote) return Step.DoubleQuotedValue;
  return first === Char.Apostrophe ? Step.SingleQuotedValue : Step.UnquotedValue;
}

function findOtherValueEnd(from: i32, step: Step): i32 {
  if (step === Step.SingleQuotedValue) return findChar(from, Char.Apostrophe);
  let position = findNameEnd(from);
  while (charAt(position) === Char.Slash || charAt(position) === Char.Equals) {
    position = findNameEnd(position + 1);
  }
  return position;
}

// @inline
function finishTag(end: i32, isSelfClosing: bool): i32 {
  const head = state.head;
  const isEndTag = kindOf(head) === Kind.EndTag;
  state.head = head + (i32(isSelfClosing) & i32(!isEndTag)) * (Kind.SelfClosingTag - Kind.StartTag);
  const maySwitchMode = <u32>(nameOf(head) - 1) < <u32>Name.Math;
  if (maySwitchMode || state.depth > 0) return followTag(end);
  countHtmlTag(state.nameKey, isEndTag);
  return emitTokenWithFields(end);
}
