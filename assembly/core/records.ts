// Writing token and field records. The words are described in `layout.ts`.

import { Area, Copy, Head, Size } from '../layout';
import { Kind } from '../terms';
import { ScanStep, state, suspend } from './state';

@unmanaged
export class Token {
  head: i32;
  start: i32;
  end: i32;
  from: i32;
  to: i32;
  nameLength: i32;
  node: i32;
  extent: i32;

  /** A token with an unknown name has this in place of the last two. */
  get fingerprint(): u64 {
    return load<u64>(changetype<usize>(this), offsetof<Token>('node'));
  }

  set fingerprint(value: u64) {
    store<u64>(changetype<usize>(this), value, offsetof<Token>('node'));
  }
}

@unmanaged
export class Field {
  head: i32;
  copy: i32;
  tagStart: i32;
  nameStart: i32;
  nameEnd: i32;
  valueStart: i32;
  valueEnd: i32;

  setCopy(start: i32, end: i32): void {
    this.copy = start | (end << Copy.EndShift);
  }
}

export function tokenAt(offset: i32): Token {
  return changetype<Token>(Area.Tokens + offset);
}

export function recordAt(address: usize): Token {
  return changetype<Token>(address);
}

export function fieldAt(offset: i32): Field {
  return changetype<Field>(Area.Fields + offset);
}

export function kindOf(head: i32): Kind {
  return head & Head.KindMask;
}

export function nameOf(head: i32): i32 {
  return head >> Head.NameShift;
}

// @inline
export function isStartTag(head: i32): bool {
  return <u32>(kindOf(head) - Kind.StartTag) <= <u32>(Kind.SelfClosingTag - Kind.StartTag);
}

export function isTag(head: i32): bool {
  return <u32>(kindOf(head) - Kind.StartTag) <= <u32>(Kind.EndTag - Kind.StartTag);
}

/** Returns the next record's offset. An empty run is written too, but not counted: no branch. */
// @inline
export function writeText(offset: i32, head: i32, start: i32, end: i32): i32 {
  const token = tokenAt(offset);
  token.head = head;
  token.start = start;
  token.end = end;
  return select<i32>(offset + Size.Token, offset, end > start);
}

// @inline
export function writeToken(offset: i32, head: i32, start: i32, end: i32, from: i32, to: i32): i32 {
  const token = tokenAt(offset);
  token.head = head;
  token.start = start;
  token.end = end;
  token.from = from;
  token.to = to;
  return offset + Size.Token;
}

/** Ends the run of text at `end`. */
// @inline
export function emitText(end: i32): void {
  state.tokenBytes = writeText(state.tokenBytes, state.head, state.tokenStart, end);
  state.tokenStart = end;
}

/** Ends any other token at `end`, and opens a run of ordinary text there. */
export function emitToken(end: i32, from: i32, to: i32): i32 {
  const offset = state.tokenBytes;
  tokenAt(offset).nameLength = state.nameLength;
  tokenAt(offset).fingerprint = state.fingerprint;
  state.tokenBytes = writeToken(offset, state.head, state.tokenStart, end, from, to);
  state.tokenStart = end;
  state.head = Head.Text;
  return end;
}

export function emitTokenWithFields(end: i32): i32 {
  const from = state.firstField;
  const to = state.fieldBytes;
  state.firstField = to;
  return emitToken(end, from, to);
}

/** Ends the text before `start`, and opens a token of another kind there. */
// @inline
export function openToken(start: i32, head: i32, step: ScanStep): void {
  emitText(start);
  state.head = head;
  state.step = step;
}

/** The input ran out inside a run of text, which is over only if no more input will come. */
export function suspendText(step: ScanStep): i32 {
  if (state.isLastLoad) emitText(state.end);
  return suspend(step, state.end);
}

/** Moves the unfinished token's fields, and the one being filled, to the start of their area. */
export function rewindRecords(): void {
  state.tokenBytes = 0;
  const first = state.firstField;
  if (first === 0) return;
  const length = state.fieldBytes - first;
  memory.copy(Area.Fields, Area.Fields + first, length + Size.Field);
  state.firstField = 0;
  state.fieldBytes = length;
}
