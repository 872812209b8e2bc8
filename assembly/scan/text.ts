// The data state: text, and telling apart the things that start with `<`.

import { Char, charAt, isLetter, Match, matchLiteral, mismatchAt } from '../core/characters';
import { openToken, suspendText, writeText, writeToken } from '../core/records';
import { ScanStep, STOP, state, suspend } from '../core/state';
import { Area, Flag, Head } from '../layout';
import { cacheEntry, isMiss, spellingAt } from '../lookup/name-cache';
import { Kind } from '../terms';
import { openDoctype } from './doctype';
import { distanceToNameEnd, findChar, findLessThan } from './search';
import { closedHead, finishTag, scanAttributes } from './tag';

const COMMENT_OPEN = '<!--';
const DOCTYPE_OPEN = '<!doctype';
const CDATA_OPEN = '<![CDATA[';
const CDATA_CLOSE_LENGTH = 3;
const EMPTY_END_TAG_LENGTH = 3;

/**
 * The hot loop: it stays here for as long as text alternates with tags that it has seen before and
 * that change no mode. Meanwhile the open token is in locals, and no call returns here.
 */
export function scanData(from: i32): i32 {
  let open = findLessThan(from);
  let offset = state.tokenBytes;
  let start = state.tokenStart;
  let head = state.head;
  while (true) {
    // Two units in, the name has begun whether or not there is a slash.
    const length = 1 + distanceToNameEnd(open + 2);
    const nameEnd = open + 1 + length;
    const spelling = spellingAt(nameEnd, length);
    const entry = cacheEntry(Area.TagCache, spelling);
    if (isMiss(entry, spelling, length)) {
      storeOpenToken(offset, head, start, state.fieldBytes);
      return scanMarkupOpen(open);
    }
    offset = writeText(offset, head, start, open);
    head = entry.head;
    // Looking from here, not from the tag's end, lets the processor start on the next tag early.
    const nextOpen = findLessThan(open + 2);
    const firstField = state.fieldBytes;
    let close = nameEnd;
    if (charAt(close) !== Char.GreaterThan)
      close = scanAttributes(close, ScanStep.BeforeAttributeName, open);
    // `STOP` is negative, so one branch tests for it and for a tag that scanning waits after.
    if ((close | (head - state.lowestPlainHead)) < 0) {
      storeOpenToken(offset, head, open, firstField);
      return close === STOP ? STOP : finishTag(close);
    }
    start = close + 1;
    offset = writeToken(offset, closedHead(head, close), open, start, firstField, state.fieldBytes);
    head = Head.Text;
    open = nextOpen;
    if (open < start) open = findLessThan(start);
  }
}

// @inline
function storeOpenToken(offset: i32, head: i32, start: i32, firstField: i32): void {
  state.tokenBytes = offset;
  state.head = head;
  state.tokenStart = start;
  state.firstField = firstField;
}

function scanMarkupOpen(open: i32): i32 {
  if (open >= state.end) return suspendText(ScanStep.Data);
  const next = charAt(open + 1);
  const decisive = open + 1 + i32(next === Char.Slash);
  const first = charAt(decisive);
  if (isLetter(first) || (state.isXhtml && (first === Char.Underscore || first > Char.LastAscii))) {
    openToken(open, next === Char.Slash ? Kind.EndTag : Kind.StartTag, ScanStep.TagName);
    return decisive;
  }
  if (next === Char.Bang) return scanDeclarationOpen(open);
  if (next === Char.Question) {
    openToken(open, Kind.Instruction, ScanStep.InstructionTarget);
    return open + 2;
  }
  if (mismatchAt(decisive) === Match.Undecided) return suspend(ScanStep.Data, open);
  if (next !== Char.Slash || decisive >= state.end) return open + 1;
  if (charAt(decisive) === Char.GreaterThan) return skipNothing(open, open + EMPTY_END_TAG_LENGTH);
  return openBogusComment(open);
}

function scanDeclarationOpen(open: i32): i32 {
  const comment = matchLiteral(open, COMMENT_OPEN, false);
  if (comment === Match.Yes) {
    openToken(open, Head.Comment, ScanStep.Comment);
    return open + COMMENT_OPEN.length;
  }
  const doctype = matchLiteral(open, DOCTYPE_OPEN, true);
  if (doctype === Match.Yes) {
    openDoctype(open);
    return open + DOCTYPE_OPEN.length;
  }
  const cdata = matchLiteral(open, CDATA_OPEN, false);
  if (cdata === Match.Yes) {
    state.step = ScanStep.BeforeCdata;
    return open;
  }
  const undecided = ((comment | doctype | cdata) & Match.Undecided) !== 0;
  return undecided ? suspend(ScanStep.Data, open) : openBogusComment(open);
}

function openBogusComment(open: i32): i32 {
  openToken(open, Head.Comment, ScanStep.BogusComment);
  state.dataStart = 2;
  return open + 2;
}

export function scanCdataOpen(open: i32, isAllowed: bool): i32 {
  if (!isAllowed) return openBogusComment(open);
  state.sectionStart = open - state.tokenStart;
  state.step = ScanStep.Cdata;
  return open + CDATA_OPEN.length;
}

/** A CDATA section is part of the run of text around it. */
export function scanCdata(from: i32): i32 {
  const open = state.tokenStart + state.sectionStart;
  const contentStart = open + CDATA_OPEN.length;
  let close = findChar(from, Char.GreaterThan);
  while (close < state.end && !closesCdata(close)) close = findChar(close + 1, Char.GreaterThan);
  const isClosed = close < state.end;
  if (!isClosed && !state.isLastLoad) return suspend(ScanStep.Cdata, close);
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
