// One document's use of the kernel: it loads input, and holds the batch of records that comes of it.
//
// All scanners share one instance. The one that used it last owns it and reads its records in place.
// When another needs it, the owner first copies out its state and whatever it has not read yet.

import {
  Area,
  Flag,
  Head,
  Kind,
  Limit,
  type Namespace,
  Size,
  StateWord,
  type TextMode,
  TokenWord,
} from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import { sliceOf } from '../built-ins.js';
import { TaglexError } from '../errors.js';
import { joinFields } from './dropped-fields.js';
import { getKernel, type Kernel } from './instance.js';

export interface ScanSettings {
  readonly context: Name;
  readonly contextNamespace: Namespace;
  readonly scripting: boolean;
  readonly maxTokenSize: number;
}

/** A tree builder. With one, each batch ends at a start tag that could switch the text mode. */
export interface Guide {
  allowsCdata(): boolean;
}

const MAX_BYTES_PER_UNIT = 3;
/** So many short reads from the window cost as much as reading all of it. */
const MAX_PEEKS = 16;

let owner: Scanner | undefined;
let loadedWants: Uint8Array | undefined;

export class Scanner {
  /** The batch. Another scanner's turn replaces both arrays with copies, so read them anew after it. */
  tokens: Int32Array;
  fields: Int32Array;
  /** Words of `tokens` that are in use. */
  length = 0;
  /** The index in the document of the batch's position zero. */
  origin = 0;
  /** After `loadText`: a string that holds the batch's source, and the position where it starts. */
  text = '';
  textStart = 0;
  /** The batch ended early for the guide, so `scan` can go on without a load. */
  isPaused = false;
  /** The batch is the last. */
  isFinished = false;
  /** Why nothing follows the batch, if the reason is not the end of the input. */
  failure: TaglexError | undefined = undefined;
  sawInvalidBytes = false;
  /** Hears all of the document's text, in order. */
  onText: ((text: string) => void) | undefined = undefined;

  private readonly kernel: Kernel = getKernel();
  private readonly settings: ScanSettings;
  private readonly guide: Guide | undefined;
  private narrowCopies = '';
  private wideCopies = '';
  private hasText = false;
  private peeks = 0;
  private isAnnotated = false;
  private isExcerpting = false;
  private isLastLoad = false;
  /** The index in the document of the window's first unit, and of the end of its last. */
  private windowOrigin = 0;
  private loadedUnits = 0;
  /** The whole text, where the caller has it, which saves reading it back from the window. */
  private document: string | undefined = undefined;
  /** What slides have dropped of the token that starts before the window. */
  private droppedText = '';
  private droppedFields: Int32Array[] | undefined = undefined;
  private startsInWindow = true;
  private snapshot: Uint8Array | undefined = undefined;

  constructor(settings: ScanSettings, guide?: Guide) {
    this.settings = settings;
    this.guide = guide;
    this.tokens = this.kernel.tokens;
    this.fields = this.kernel.fields;
  }

  /** Units loaded so far. */
  get progress(): number {
    return this.loadedUnits;
  }

  useDocument(text: string): void {
    this.document = text;
  }

  // Each load takes what fits from `start` on, and returns where it stopped. `isClosed` says that
  // the input ends with what it was given.

  loadString(text: string, start: number, isClosed: boolean): number {
    const { exports, transfer } = this.kernel;
    const { length } = text;
    const end = Math.min(start + Limit.Load, length);
    const windowEnd = this.makeRoom();
    transfer.writeUtf16(sliceOf(text, start, end), Area.Wide + 2 * windowEnd);
    exports.loadUtf16(end - start);
    this.finishLoad(windowEnd, isClosed && end === length);
    return end;
  }

  /** With `onlyPlain`, it stops before the first byte whose meaning depends on the encoding. */
  loadBytes(bytes: Uint8Array, start: number, isClosed: boolean, onlyPlain: boolean): number {
    const { exports, state } = this.kernel;
    const windowEnd = this.makeRoom();
    let length = Math.min(bytes.length - start, Limit.Load);
    const part = length === bytes.length ? bytes : view(bytes, start, length);
    this.kernel.bytes.set(part, Area.Narrow + windowEnd);
    if (onlyPlain) length = exports.countPlainBytes(length);
    const isLast = isClosed && start + length === bytes.length;
    if (onlyPlain) exports.loadPlainBytes(length);
    else exports.loadUtf8(length, isLast);
    this.sawInvalidBytes = state[StateWord.SawInvalidBytes] !== 0;
    this.finishLoad(windowEnd, isLast);
    return start + length;
  }

  scan(): void {
    const { exports, state, tokens, fields } = this.kernel;
    this.isPaused = exports.scan(this.guide?.allowsCdata() ?? false) !== 0;
    this.isFinished = this.isLastLoad && !this.isPaused;
    this.tokens = tokens;
    this.fields = fields;
    this.origin = this.windowOrigin;
    this.hasText = this.isAnnotated = false;
    this.peeks = 0;
    this.startsInWindow = state[StateWord.TokenStart] >= 0;
    this.enforceTokenSize();
    this.length = state[StateWord.TokenBytes] >> 2;
  }

  /** For a guide, at the last token of a batch. Only an end tag of `name` ends the mode. */
  setTextMode(mode: TextMode, name: Name): void {
    this.kernel.exports.setTextMode(mode, name);
  }

  /** The batch has been read. After the last one, the kernel is free. */
  retire(): void {
    this.length = 0;
    this.text = this.narrowCopies = this.wideCopies = '';
    if (this.isFinished) {
      this.release();
    } else if (this.startsInWindow) {
      this.droppedText = '';
      this.droppedFields = undefined;
    }
  }

  /** Gives up the document. */
  release(): void {
    if (owner === this) owner = undefined;
    this.length = 0;
    this.isFinished = true;
    this.isPaused = false;
    this.text = this.droppedText = '';
    this.droppedFields = this.snapshot = undefined;
  }

  /** Makes `text` and `slice` usable for this batch. */
  loadText(): void {
    if (this.hasText) return;
    this.hasText = true;
    if (this.document !== undefined) {
      this.text = this.document;
      // Negating zero would make V8 keep this field in floating point.
      this.textStart = 0 - this.origin;
      return;
    }
    const start = this.tokens[TokenWord.Start];
    const end = this.tokens[this.length - TokenWord.Count + TokenWord.End];
    this.text = this.readFromTokenStart(start, end);
    this.textStart = start;
  }

  /** Makes all of this batch readable: its text, its fields' names, and the flags for decoding. */
  annotate(): void {
    if (this.isAnnotated) return;
    this.isAnnotated = true;
    this.kernel.exports.annotate();
    this.loadCopies();
    this.restoreDroppedFields();
    this.loadText();
  }

  /** In place of `annotate`: keeps only what `wants`, a `Want` for each name, asks for. */
  excerpt(wants: Uint8Array, opened: number): void {
    const { exports, state, bytes } = this.kernel;
    if (loadedWants !== wants) bytes.set(wants, Area.Wants);
    loadedWants = wants;
    this.isAnnotated = this.isExcerpting = true;
    exports.excerpt(opened);
    this.length = state[StateWord.TokenBytes] >> 2;
    this.loadCopies();
    this.restoreDroppedFields();
  }

  slice(start: number, end: number): string {
    return sliceOf(this.text, start - this.textStart, end - this.textStart);
  }

  /** A `slice` for a caller who may want little else of the batch, and has not loaded its text. */
  peek(start: number, end: number): string {
    const isCheaper = !this.hasText && this.document === undefined && this.peeks++ < MAX_PEEKS;
    if (isCheaper && start >= 0) return this.read(start, end);
    this.loadText();
    return this.slice(start, end);
  }

  /** For a record whose `head` has one of `Flag.Copied`. */
  sliceCopy(head: number, start: number, end: number): string {
    return sliceOf(
      (head & Flag.CopiedNarrow) !== 0 ? this.narrowCopies : this.wideCopies,
      start,
      end,
    );
  }

  private loadCopies(): void {
    const { state, transfer } = this.kernel;
    const narrowLength = state[StateWord.NarrowOutLength];
    const wideLength = state[StateWord.WideOutLength];
    if (narrowLength > 0) this.narrowCopies = transfer.readAscii(Area.NarrowOut, narrowLength);
    if (wideLength > 0) this.wideCopies = transfer.readUtf16(Area.WideOut, wideLength);
  }

  private read(start: number, end: number): string {
    const { exports, transfer } = this.kernel;
    return exports.widen(start, end, 0) === 0
      ? transfer.readAscii(Area.Narrow + start, end - start)
      : transfer.readUtf16(Area.WideOut, end - start);
  }

  private readFromTokenStart(start: number, end: number): string {
    return start < 0 ? this.droppedText + this.read(0, end) : this.read(start, end);
  }

  /** Returns the position where the next load goes. */
  private makeRoom(): number {
    const { state } = this.kernel;
    if (owner !== this) this.takeKernel();
    if (state[StateWord.End] > Limit.SlideAfter) this.slide();
    return state[StateWord.End];
  }

  private finishLoad(start: number, isLast: boolean): void {
    const end = this.kernel.state[StateWord.End];
    this.isLastLoad = isLast;
    this.loadedUnits = this.windowOrigin + end;
    this.kernel.exports.prepare(isLast);
    this.onText?.(this.read(start, end));
  }

  private slide(): void {
    const { exports, state, fields } = this.kernel;
    const tokenStart = state[StateWord.TokenStart];
    const distance = Math.max(tokenStart, state[StateWord.End] - Limit.Kept, 0);
    const cutsToken = tokenStart < distance;
    const isInNoExcerpt = this.isExcerpting && isBodyOrComment(state[StateWord.Head]);
    if (cutsToken && this.document === undefined && !isInNoExcerpt) {
      this.droppedText = this.readFromTokenStart(tokenStart, distance);
    }
    exports.slide(distance);
    this.windowOrigin += distance;
    this.startsInWindow = !cutsToken;
    const fieldBytes = state[StateWord.FieldBytes];
    if (cutsToken && fieldBytes > Limit.KeptFields * Size.Field) {
      if (tokenStart >= 0 || this.droppedFields === undefined) this.droppedFields = [];
      this.droppedFields.push(fields.slice(0, fieldBytes >> 2));
      exports.dropFields();
    }
  }

  /** Puts the dropped fields before those of the first token, which is the tag that they are of. */
  private restoreDroppedFields(): void {
    const { tokens, droppedFields } = this;
    if (droppedFields === undefined || this.length === 0 || tokens[TokenWord.Start] >= 0) return;
    this.droppedFields = undefined;
    const batchFields = this.fields.subarray(0, this.kernel.state[StateWord.FirstField] >> 2);
    this.fields = joinFields(droppedFields, batchFields, tokens);
  }

  private enforceTokenSize(): void {
    const { exports, state, tokens } = this.kernel;
    const limit = this.settings.maxTokenSize;
    const start =
      state[StateWord.TokenBytes] > 0 ? tokens[TokenWord.Start] : state[StateWord.TokenStart];
    if ((state[StateWord.End] - start) * MAX_BYTES_PER_UNIT <= limit) return;
    if (exports.cutAtOversizedToken(limit) === 0) return;
    const offset = this.origin + state[StateWord.TokenStart];
    this.isFinished = true;
    this.failure = new TaglexError(
      'token-too-large',
      `The token at offset ${offset} is larger than the limit of ${limit} bytes. ` +
        'The maxTokenSize option sets the limit.',
    );
  }

  private takeKernel(): void {
    const { exports, bytes } = this.kernel;
    owner?.leaveKernel();
    owner = this;
    if (this.snapshot === undefined) {
      const { context, contextNamespace, scripting } = this.settings;
      exports.reset(context, contextNamespace, scripting, this.guide !== undefined);
    } else {
      bytes.set(this.snapshot, Area.NarrowOut);
      exports.transferState(true);
    }
  }

  private leaveKernel(): void {
    const { exports, state, bytes, fields } = this.kernel;
    if (this.length > 0) {
      this.annotate();
      this.loadText();
      this.tokens = this.tokens.slice(0, this.length);
      if (this.fields === fields) this.fields = fields.slice(0, state[StateWord.FirstField] >> 2);
    }
    if (this.isFinished) return;
    this.slide();
    this.snapshot = bytes.slice(Area.NarrowOut, Area.NarrowOut + exports.transferState(false));
  }
}

function isBodyOrComment(head: number): boolean {
  return (head & Flag.Verbatim) !== 0 || (head & Head.KindMask) === Kind.Comment;
}

/** Quicker than `subarray`, which makes a `Buffer` of a `Buffer`. */
function view(bytes: Uint8Array, start: number, length: number): Uint8Array {
  return new Uint8Array(bytes.buffer, bytes.byteOffset + start, length);
}
