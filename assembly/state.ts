// Everything that the kernel remembers between calls. It lives in memory, not in globals, so that
// one copy saves a tokenizer and lets another use the same instance.

import { Area } from './layout';

/** Where scanning goes on. The steps of a tag are in source order, which `tag.ts` relies on. */
export const enum Step {
  Data,
  RawText,
  Script,
  ScriptEscaped,
  ScriptDoubleEscaped,
  Plaintext,
  Cdata,
  Comment,
  BogusComment,
  InstructionTarget,
  BeforeInstructionData,
  InstructionData,
  Doctype,
  TagName,
  BeforeAttributeName,
  AttributeName,
  AfterAttributeName,
  BeforeAttributeValue,
  DoubleQuotedValue,
  SingleQuotedValue,
  UnquotedValue,
}

@unmanaged
class State {
  // The wrapper reads these ten as `StateWord`.
  /** Units in the window. */
  end: i32;
  /** Where scanning goes on. It waits before markup that needs more input to be told apart. */
  position: i32;
  /** Where the unfinished token starts: negative if a slide dropped its beginning. */
  tokenStart: i32;
  /** Bytes of finished records in the token area. */
  tokenBytes: i32;
  /** The unfinished token's finished fields lie from `firstField` to `fieldBytes`. */
  firstField: i32;
  fieldBytes: i32;
  sawInvalidBytes: i32;
  narrowOutLength: i32;
  wideOutLength: i32;
  /** The unfinished token's head. */
  head: i32;

  step: Step;
  /** The unfinished token's name length and, for an instruction, where its data starts. */
  nameLength: i32;
  dataStart: i32;
  /** Stands in for the unfinished tag's name if that is unknown. */
  nameHash: u32;
  /** What the unfinished tag's attributes mean to foreign content. */
  verdict: i32;
  doctypeStep: i32;
  doctypePart: i32;
  doctypeQuote: i32;
  /** Where the open CDATA section starts, counted from `tokenStart`. */
  sectionStart: i32;
  /** UTF-8 bytes, beyond one a unit, in the part of the unfinished token that slides dropped. */
  droppedExtraBytes: i32;

  /** The name that ends the open raw-text element, or zero if nothing can. */
  rawTextName: i32;
  /** The head that ordinary text gets here. */
  textHead: i32;
  /** Entries on the stack of foreign content, and how many of them no tag can close. */
  depth: i32;
  floor: i32;
  /** `followTag` must see each tag whose head is lower. Others need only be counted. */
  lowestPlainHead: i32;

  /** The start of a UTF-8 sequence that the last load cut off. */
  pendingBytes: u32;
  pendingLength: i32;

  sawFirstUnit: bool;
  isLastLoad: bool;
  scripting: bool;
  /** A tree builder chooses the text modes, and says whether CDATA is allowed. */
  guided: bool;
  guideAllowsCdata: bool;
  isPaused: bool;
}

export const state = changetype<State>(Area.State);

/** Open HTML elements, as a 16-bit count for each known name and each bucket of unknown ones. */
export const OPEN_COUNTS = Area.State + 128;
export const OPEN_COUNT_SLOTS = 640;
export const FOREIGN_STACK = OPEN_COUNTS + 2 * OPEN_COUNT_SLOTS;

/** Returned in place of a position when scanning cannot go on in this call. */
export const STOP = -1;

export function suspend(step: Step, position: i32): i32 {
  state.step = step;
  state.position = position;
  return STOP;
}

/** Ends the batch in the data state, for a tree builder to decide how to go on. */
export function pause(position: i32): i32 {
  state.isPaused = true;
  return suspend(Step.Data, position);
}
