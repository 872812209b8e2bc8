// The kernel's exports, and the loop that hands each step to its construct.

import { Char, charAt, defineSplats } from './characters';
import { scanBogusComment, scanComment } from './comment';
import { scanDoctype } from './doctype';
import { enterContext } from './foreign';
import {
  scanBeforeInstructionData,
  scanInstructionData,
  scanInstructionTarget,
} from './instruction';
import { defineKeptLanes } from './kept-lanes';
import { Area, Namespace } from './layout';
import { clearNameCaches } from './name-cache';
import { defineNames } from './name-table';
import { Name } from './names';
import { scanRawText } from './raw-text';
import { rewindRecords, suspendText } from './records';
import { scanScript } from './script';
import { buildBitmaps } from './search';
import { FOREIGN_STACK, STOP, Step, state } from './state';
import { scanTag } from './tag';
import { scanCdata, scanData } from './text';
import { unitAt } from './window';

export { annotate } from './annotate';
export { breaksOut } from './element-kinds';
export { excerpt } from './excerpt';
export { setTextMode } from './raw-text';
export { dropFields, slide, transferState } from './slide';
export { cutAtOversizedToken } from './token-size';
export { countPlainBytes, loadPlainBytes, loadUtf8 } from './utf8';
export { loadUtf16, widen } from './window';

const BYTE_ORDER_MARK = 0xfeff;

// Sizes the memory. Growing it would detach a buffer, and from then on V8 checks for that at every
// access to any typed array of the program.
memory.data(Area.End);

/** Fills the tables, once. The known names must be in the window: see `defineNames`. */
export function initialize(namesLength: i32): void {
  defineSplats();
  clearNameCaches();
  defineKeptLanes();
  defineNames(namesLength);
}

/** Starts a document, as the content of the element `context`. */
export function reset(context: Name, space: Namespace, scripting: bool, guided: bool): void {
  memory.fill(Area.State, 0, FOREIGN_STACK - Area.State);
  state.scripting = scripting;
  state.guided = guided;
  enterContext(context, space);
}

/** Prepares what was just loaded for `scan`. */
export function prepare(isLast: bool): void {
  state.isLastLoad = isLast;
  v128.store(state.end, i8x16.splat(0), Area.Narrow);
  if (!state.sawFirstUnit && state.end > 0) {
    state.sawFirstUnit = true;
    if (charAt(0) === Char.LastNarrow && unitAt(0) === BYTE_ORDER_MARK) {
      state.position = state.tokenStart = 1;
    }
  }
  buildBitmaps(state.position);
}

/** Writes a batch of records. Returns whether it stopped early, to hear from a tree builder. */
export function scan(guideAllowsCdata: bool): bool {
  rewindRecords();
  state.guideAllowsCdata = guideAllowsCdata;
  state.isPaused = false;
  let position = state.position;
  while (position !== STOP) position = scanStep(position);
  return state.isPaused;
}

/** A construct that names no other step is followed by `Step.Data`. */
function scanStep(position: i32): i32 {
  const step = state.step;
  state.step = Step.Data;
  switch (step) {
    case Step.Data:
      return scanData(position);
    case Step.RawText:
      return scanRawText(position);
    case Step.Script:
    case Step.ScriptEscaped:
    case Step.ScriptDoubleEscaped:
      return scanScript(position, step);
    case Step.Plaintext:
      return suspendText(Step.Plaintext);
    case Step.Cdata:
      return scanCdata(position);
    case Step.Comment:
      return scanComment(position);
    case Step.BogusComment:
      return scanBogusComment(position);
    case Step.InstructionTarget:
      return scanInstructionTarget(position);
    case Step.BeforeInstructionData:
      return scanBeforeInstructionData(position);
    case Step.InstructionData:
      return scanInstructionData(position);
    case Step.Doctype:
      return scanDoctype(position);
    default:
      return scanTag(position, step);
  }
}
