// Making room: in the window for the next load, and in the instance for another tokenizer.

import { fieldAt, rewindRecords } from '../core/records';
import { ScanStep, state } from '../core/state';
import { Area, Flag, Size } from '../layout';
import { addToFingerprint } from '../lookup/fingerprint';
import { extraBytes } from '../scan/token-size';
import { identifyField } from '../strings/annotate';
import { ANY_DECODING, decodingFlags } from '../strings/specials';
import { tree } from '../structure/tree-state';
import { Kind } from '../terms';

/** Drops the first `distance` units of the window. */
export function slide(distance: i32): void {
  rewindRecords();
  if (state.tokenStart < distance) {
    state.droppedExtraBytes = extraBytes(state.tokenStart, distance);
    if (state.step > ScanStep.TagName) rememberAttributes();
    else if (state.step === ScanStep.TagName) rememberName(distance);
    else state.head |= decodingFlags(max(state.tokenStart, 0), distance);
  }
  const kept = state.end - distance;
  memory.copy(Area.Narrow, Area.Narrow + distance, kept);
  memory.copy(Area.Wide, Area.Wide + 2 * distance, 2 * kept);
  state.end = kept;
  tree.origin += distance;
  state.position -= distance;
  state.tokenStart -= distance;
  for (let offset = 0; offset <= state.fieldBytes; offset += Size.Field) {
    const field = fieldAt(offset);
    field.tagStart -= distance;
    field.nameStart -= distance;
    field.nameEnd -= distance;
    field.valueStart -= distance;
    field.valueEnd -= distance;
  }
}

function rememberName(end: i32): void {
  const start = state.tokenStart + (state.head === Kind.EndTag ? '</'.length : '<'.length);
  if (start < end) addToFingerprint(start, end);
}

/** Does all that needs the source of an unfinished tag's attributes, while it is still there. */
function rememberAttributes(): void {
  const hasOpenField = state.step > ScanStep.BeforeAttributeName;
  const end = state.fieldBytes + (hasOpenField ? Size.Field : 0);
  for (let offset = 0; offset < end; offset += Size.Field) {
    const field = fieldAt(offset);
    identifyField(field);
    field.head |= ANY_DECODING | Flag.MayRepeat | (state.isXhtml ? 0 : Flag.RoughName);
  }
}

/** The wrapper has taken the unfinished tag's finished fields. */
export function dropFields(): void {
  state.firstField = state.fieldBytes;
  rewindRecords();
}

/**
 * Packs the tokenizer into the scratch space, or with `isRestoring` unpacks it from there, and
 * returns the size. It must follow a slide, which bounds that size. The wrapper copies the heap.
 */
export function transferState(isRestoring: bool): i32 {
  // The first part holds the lengths of the others.
  let size = transfer(0, Area.State, Size.State, isRestoring);
  size = transfer(size, Area.Narrow, state.end, isRestoring);
  size = transfer(size, Area.Wide, 2 * state.end, isRestoring);
  return transfer(size, Area.Fields, state.fieldBytes + Size.Field, isRestoring);
}

function transfer(offset: i32, address: i32, length: i32, isRestoring: bool): i32 {
  const packed = Area.NarrowOut + offset;
  if (isRestoring) memory.copy(address, packed, length);
  else memory.copy(packed, address, length);
  return offset + length;
}
