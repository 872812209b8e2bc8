// The kernel's exports, and the loop that hands each step to its construct.

import { Char, charAt, defineSplats } from './core/characters';
import { defineSecret } from './lookup/fingerprint';
import { scanBogusComment, scanComment } from './scan/comment';
import { scanDoctype } from './scan/doctype';
import { followSurely, isSurelyInForeignContent, setForeignDepth } from './scan/sure';

export { enterContext } from './structure/context';

import { defineKeptLanes } from './core/kept-lanes';
import { rewindRecords, suspendText, tokenAt } from './core/records';
import { checkStateSize, ScanStep, STOP, state } from './core/state';
import { Area, Guide, Head, Report, Size } from './layout';
import { unitAt } from './load/window';
import { clearNameCaches } from './lookup/name-cache';
import { defineNames } from './lookup/name-table';
import {
  scanBeforeInstructionData,
  scanInstructionData,
  scanInstructionTarget,
} from './scan/instruction';
import { scanRawText } from './scan/raw-text';
import { scanScript } from './scan/script';
import { buildBitmaps } from './scan/search';
import { scanTag } from './scan/tag';
import { scanCdata, scanCdataOpen, scanData } from './scan/text';
import { runRules } from './structure/dispatcher';
import { allowsCdata, endBatch, startBatch, startDocument } from './structure/document';
import { reportSurely } from './structure/sure-events';
import { checkTreeStateSize, tree } from './structure/tree-state';

export { dropFields, slide, transferState } from './load/slide';
export { countPlainBytes, loadPlainBytes, loadUtf8 } from './load/utf8';
export { copyBytes, loadUtf16, widen } from './load/window';
export { addUnitToFingerprint } from './lookup/fingerprint';
export { cutAtOversizedToken } from './scan/token-size';
export { annotate } from './strings/annotate';
export { excerpt } from './strings/excerpt';

const BYTE_ORDER_MARK = 0xfeff;
/** Like `STOP`, for a shortcut that cannot go on. */
const IN_DOUBT = -2;

// Sizes the memory so that only extreme nesting grows it. That detaches a buffer, and from then on
// V8 checks for it at every access to any typed array of the program.
memory.data(Area.End);

/** Fills the tables, once. The known names must be in the window: see `defineNames`. */
export function initialize(namesLength: i32, secret: f64): void {
  checkStateSize();
  checkTreeStateSize();
  defineSecret(secret);
  defineSplats();
  clearNameCaches();
  defineKeptLanes();
  defineNames(namesLength);
}

/** Starts a document. */
export function reset(
  report: Report,
  guide: Guide,
  scripting: bool,
  isXhtml: bool,
  maxItems: i32,
): void {
  memory.fill(Area.State, 0, Size.ScanState + Size.TreeState + Size.Vector);
  state.head = Head.Text;
  state.heapTop = Area.Heap;
  state.report = <u8>report;
  state.scripting = scripting;
  state.isXhtml = isXhtml;
  state.guide = <u8>guide;
  if (followsRules() || report !== Report.Tokens) startDocument(maxItems);
  if (!followsRules()) setForeignDepth(0);
}

function followsRules(): bool {
  return state.guide === <u8>Guide.Rules;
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

/** Writes a batch of records. Returns false if the shortcut is in doubt. */
export function scan(allowance: i32): bool {
  state.allowance = allowance;
  rewindRecords();
  const isOfTokens = state.report === <u8>Report.Tokens;
  if (followsRules() || !isOfTokens) startBatch();
  let position = state.position;
  while (position > STOP) position = scanStep(position);
  if (position === IN_DOUBT) return false;
  if (followsRules()) endBatch();
  else if (!isOfTokens && !reportSurely()) return false;
  state.batchStart = isOfTokens ? <usize>Area.Tokens : tree.reportsStart;
  state.batchEnd = isOfTokens ? <usize>Area.Tokens + state.tokenBytes : tree.reportsEnd;
  return true;
}

/** Lets the tag that has just been emitted choose how to read on. */
function followTag(position: i32): i32 {
  if (!followsRules())
    return followSurely(tokenAt(state.tokenBytes - Size.Token)) ? position : IN_DOUBT;
  runRules();
  return position;
}

/** A construct that names no other step is followed by `ScanStep.Data`. */
function scanStep(position: i32): i32 {
  const step = state.step;
  state.step = ScanStep.Data;
  switch (step) {
    case ScanStep.Data:
      return scanData(position);
    case ScanStep.RawText:
      return scanRawText(position);
    case ScanStep.Script:
    case ScanStep.ScriptEscaped:
    case ScanStep.ScriptDoubleEscaped:
      return scanScript(position, step);
    case ScanStep.Plaintext:
      return suspendText(ScanStep.Plaintext);
    case ScanStep.AfterTag:
      return followTag(position);
    case ScanStep.BeforeCdata:
      return scanCdataOpen(
        position,
        followsRules() ? allowsCdata(position) : isSurelyInForeignContent(),
      );
    case ScanStep.Cdata:
      return scanCdata(position);
    case ScanStep.Comment:
      return scanComment(position);
    case ScanStep.BogusComment:
      return scanBogusComment(position);
    case ScanStep.InstructionTarget:
      return scanInstructionTarget(position);
    case ScanStep.BeforeInstructionData:
      return scanBeforeInstructionData(position);
    case ScanStep.InstructionData:
      return scanInstructionData(position);
    case ScanStep.Doctype:
      return scanDoctype(position);
    default:
      return scanTag(position, step);
  }
}
