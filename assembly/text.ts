// The data state: text, and telling apart the things that start with `<`.

import { Char, charAt, isLetter, Match, matchLiteral, mismatchAt } from './characters';
import { openDoctype } from './doctype';
import { allowsCdata } from './foreign';
import { Flag, Kind } from './layout';
import { emitText, openToken, suspendText } from './records';
import { findChar, findLessThan } from './search';
import { pause, Step, state, suspend } from './state';
import { scanTagName } from './tag';

const COMMENT_OPEN = '<!--';
const DOCTYPE_OPEN = '<!doctype';
const CDATA_OPEN = '<![CDATA[';
const CDATA_CLOSE_LENGTH = 3;
const EMPTY_END_TAG_LENGTH = 3;

/**
 * The hot loop: it stays here for as long as text and ordinary tags alternate. It makes no call
 * that it returns from, since V8 would save its registers for one.
 */
export function scanData(from: i32): i32 {
  let position = from;
  do {
    const open = findLessThan(position);
    const slashes = i32(charAt(open + 1) === Char.Slash);
    const nameStart = open + 1 + slashes;
    if (!isLetter(charAt(nameStart))) return scanOtherMarkup(open);
    emitText(open);
    // Two units in, the name has begun either way, so the search need not wait for `slashes`.
    position = scanTagName(
      nameStart,
      open + 2,
      Kind.StartTag + slashes * (Kind.EndTag - Kind.StartTag),
    );
  } while (state.step === Step.Data);
  return position;
}

function scanOtherMarkup(open: i32): i32 {
  if (open >= state.end) return suspendText(Step.Data);
  const next = charAt(open + 1);
  if (next === Char.Bang) return scanDeclarationOpen(open);
  if (next === Char.Question) {
    openToken(open, Kind.Instruction, Step.InstructionTarget);
    return open + 2;
  }
  const decisive = open + 1 + i32(next === Char.Slash);
  if (mismatchAt(decisive) === Match.Undecided) return suspend(Step.Data, open);
  if (next !== Char.Slash || decisive >= state.end) return open + 1;
  if (charAt(decisive) === Char.GreaterThan) return skipNothing(open, open + EMPTY_END_TAG_LENGTH);
  return openBogusComment(open);
}

function scanDeclarationOpen(open: i32): i32 {
  const comment = matchLiteral(open, COMMENT_OPEN, false);
  if (comment === Match.Yes) {
    openToken(open, Kind.Comment, Step.Comment);
    return open + COMMENT_OPEN.length;
  }
  const doctype = matchLiteral(open, DOCTYPE_OPEN, true);
  if (doctype === Match.Yes) {
    openDoctype(open);
    return open + DOCTYPE_OPEN.length;
  }
  const cdata = matchLiteral(open, CDATA_OPEN, false);
  if (cdata === Match.Yes) return scanCdataOpen(open);
  const undecided = ((comment | doctype | cdata) & Match.Undecided) !== 0;
  return undecided ? suspend(Step.Data, open) : openBogusComment(open);
}

function openBogusComment(open: i32): i32 {
  openToken(open, Kind.Comment, Step.BogusComment);
  state.dataStart = 2;
  return open + 2;
}

function scanCdataOpen(open: i32): i32 {
  if (state.guided) {
    // The tree builder's answer holds only once it has seen all that comes before.
    emitText(open);
    if (state.tokenBytes > 0) return pause(open);
  }
  if (!allowsCdata()) return openBogusComment(open);
  state.sectionStart = open - state.tokenStart;
  state.step = Step.Cdata;
  return open + CDATA_OPEN.length;
}

/** A CDATA section is part of the run of text around it. */
export function scanCdata(from: i32): i32 {
  const open = state.tokenStart + state.sectionStart;
  const contentStart = open + CDATA_OPEN.length;
  let close = findChar(from, Char.GreaterThan);
  while (close < state.end && !closesCdata(close)) close = findChar(close + 1, Char.GreaterThan);
  const isClosed = close < state.end;
  if (!isClosed && !state.isLastLoad) return suspend(Step.Cdata, close);
  const end = close + i32(isClosed);
  if (end - (isClosed ? CDATA_CLOSE_LENGTH : 0) === contentStart) return skipNothing(open, end);
  state.head |= Flag.Sections;
  return end;
}

function closesCdata(position: i32): bool {
  return charAt(position - 1) === Char.RightBracket && charAt(position - 2) === Char.RightBracket;
}

/** Markup that yields nothing neither splits a run of text nor starts one. */
function skipNothing(start: i32, end: i32): i32 {
  if (state.tokenStart === start) state.tokenStart = end;
  else state.head |= Flag.Sections;
  return end;
}
