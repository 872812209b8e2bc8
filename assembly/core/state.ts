// Everything that the kernel remembers between calls. It lives in memory, not in globals, so that
// one copy saves a tokenizer and lets another use the same instance.

import { Area, Size } from '../layout';

/** Where scanning goes on. The steps of a tag are in source order, which `tag.ts` relies on. */
export const enum ScanStep {
  Data,
  RawText,
  Script,
  ScriptEscaped,
  ScriptDoubleEscaped,
  Plaintext,
  /** Waits for the tree rules: after a tag that they must see, and before `<![CDATA[`. */
  AfterTag,
  BeforeCdata,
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
  // The wrapper reads these as `StateWord`.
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
  /** Addresses: the records that the wrapper gets, the edits, and the end of the heap's used part. */
  batchStart: usize;
  batchEnd: usize;
  editsStart: usize;
  editsEnd: usize;
  heapTop: usize;
  /** How many open elements have `Want.Content`. */
  openContent: i32;
  /** The wrapper sets this once each unit stands for a byte. */
  hasByteUnits: i32;
  /** Characters that the copies of this batch may still repeat. */
  allowance: i32;

  /** Stands in for the unfinished tag's name if that is unknown. */
  fingerprint: u64;
  step: ScanStep;
  /** The unfinished token's name length and, for an instruction, where its data starts. */
  nameLength: i32;
  dataStart: i32;
  doctypeStep: u8;
  doctypePart: u8;
  doctypeQuote: u8;
  /** Where the open CDATA section starts, counted from `tokenStart`. */
  sectionStart: i32;
  /** UTF-8 bytes, beyond one a unit, in the part of the unfinished token that slides dropped. */
  droppedExtraBytes: i32;

  /** The name that ends the open raw-text element, or zero if nothing can. */
  rawTextName: i32;
  /** Scanning waits after each tag whose head is lower. */
  lowestPlainHead: i32;

  /** The start of a UTF-8 sequence that the last load cut off. */
  pendingBytes: u32;
  pendingLength: u8;

  report: u8;
  guide: u8;
  sawFirstUnit: bool;
  isLastLoad: bool;
  scripting: bool;
  isXhtml: bool;
}

export const state = changetype<State>(Area.State);

export function checkStateSize(): void {
  if (offsetof<State>() > <usize>Size.ScanState) ERROR('The state has outgrown Size.ScanState');
}

/** Returned in place of a position when scanning cannot go on in this call. */
export const STOP = -1;

export function suspend(step: ScanStep, position: i32): i32 {
  state.step = step;
  state.position = position;
  return STOP;
}
