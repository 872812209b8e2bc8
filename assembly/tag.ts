// Start and end tags with their attributes. Each function can stop at the end of the window and be
// entered again at the same step. At the end of the input, an unfinished tag gives no token.

import { Char, charAt, isSpace, skipSpaces } from './characters';
import { countHtmlTag } from './foreign';
import { Head, Kind, Size } from './layout';
import { identifyName } from './name-cache';
import { hashName } from './name-table';
import { Name } from './names';
import { emitTokenWithFields, fieldAt, kindOf, nameOf } from './records';
import { findChar, findNameEnd, findQuote } from './search';
import { Step, state, suspend } from './state';

/** The name began at `start`, and does not end before `from`. */
// @inline
export function scanTagName(start: i32, from: i32, kind: Kind): i32 {
  let end = findNameEnd(from);
  if (charAt(end) === Char.Equals) end = findEndPast(end, Char.Equals, Char.Equals);
  if (end >= state.end) {
    state.head = kind;
    return suspend(Step.TagName, end);
  }
  const length = end - start;
  state.nameLength = length;
  const name = identifyName(end, length);
  if (name === Name.Unknown) state.nameHash = hashName(end, length);
  return scanAttributes(end, Step.BeforeAttributeName, kind | (name << Head.NameShift));
}

export function resumeTag(position: i32, step: Step): i32 {
  const head = state.head;
  if (step !== Step.TagName) return scanAttributes(position, step, head);
  return scanTagName(state.tokenStart + 1 + i32(head === Kind.EndTag), position, head);
}

/** One turn of the loop reads one attribute. `firstStep` enters the first turn part of the way in. */
// @inline
function scanAttributes(from: i32, firstStep: Step, tagHead: i32): i32 {
  let head = tagHead;
  let position = from;
  let step = firstStep;
  state.head = head;
  while (true) {
    if (step === Step.BeforeAttributeName) {
      let char = charAt(position);
      if (char === Char.GreaterThan) break;
      if (char === Char.Space) char = charAt(++position);
      // Letters stand above every unit that needs a closer look.
      if (char <= Char.GreaterThan) {
        while (char === Char.Slash || isSpace(char)) char = charAt(++position);
        if (char === Char.GreaterThan) break;
        if (position >= state.end) return suspend(step, position);
      }
    }
    const field = fieldAt(state.fieldBytes);
    if (step === Step.BeforeAttributeName) {
      field.tagStart = state.tokenStart;
      // The first unit is part of the name even if it is `=`.
      field.nameStart = position++;
    }
    if (step <= Step.AttributeName) {
      position = findNameEnd(position);
      field.nameEnd = position;
    }
    if (step <= Step.AfterAttributeName) {
      if (charAt(position) !== Char.Equals) {
        if (position >= state.end) return suspend(max(step, Step.AttributeName), position);
        position = skipSpaces(position);
        if (position >= state.end) return suspend(Step.AfterAttributeName, position);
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
        if (position >= state.end) return suspend(Step.BeforeAttributeValue, position);
        step = valueStep(charAt(position));
        if (step === Step.UnquotedValue) position--;
      }
      field.valueStart = ++position;
    }
    if (step === Step.DoubleQuotedValue) position = findQuote(position);
    else if (step === Step.SingleQuotedValue) position = findChar(position, Char.Apostrophe);
    else position = findEndPast(position, Char.Slash, Char.Equals);
    if (position >= state.end) return suspend(step, position);
    field.valueEnd = position;
    state.fieldBytes += Size.Field;
    // A slash at the end of an unquoted value belongs to the value.
    if (step === Step.UnquotedValue) {
      if (charAt(position) === Char.GreaterThan) return finishTag(position + 1, head);
    }
    position++;
    step = Step.BeforeAttributeName;
  }
  if (charAt(position - 1) === Char.Slash) {
    if (kindOf(head) === Kind.StartTag) state.head = head += Kind.SelfClosingTag - Kind.StartTag;
  }
  return finishTag(position + 1, head);
}

// @inline
function valueStep(first: i32): Step {
  if (first === Char.Quote) return Step.DoubleQuotedValue;
  return first === Char.Apostrophe ? Step.SingleQuotedValue : Step.UnquotedValue;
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

// @inline
function finishTag(end: i32, head: i32): i32 {
  if (nameOf(head) <= state.lastFollowedName) {
    state.step = Step.FollowTag;
    return end;
  }
  countHtmlTag(nameOf(head), kindOf(head) === Kind.EndTag);
  return emitTokenWithFields(end);
}
