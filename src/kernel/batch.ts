// The records of one scan, and the strings that they point into. A token may have begun in earlier
// windows, so what the kernel dropped of it is kept here.

import {
  Area,
  Flag,
  Head,
  Kind,
  Limit,
  Size,
  StateWord,
  TokenWord,
} from '../../assembly/layout.js';
import { sliceOf } from '../built-ins.js';
import { joinFields } from './dropped-fields.js';
import { getKernel, type Kernel } from './instance.js';

/** So many short reads from the window cost as much as reading all of it. */
const MAX_PEEKS = 16;

let loadedWants: Uint8Array | undefined;

export class Batch {
  protected readonly kernel: Kernel = getKernel();
  /** Another scanner's turn replaces both arrays with copies, so read them anew after it. */
  tokens: Int32Array = this.kernel.tokens;
  fields: Int32Array = this.kernel.fields;
  /** Words of `tokens` that are in use. */
  length = 0;
  /** The index in the document of position zero. */
  origin = 0;

  /** After `loadText`: a string that holds the batch's source, and the position where it starts. */
  private text = '';
  private textStart = 0;
  private hasText = false;
  private peeks = 0;
  private narrowCopies = '';
  private wideCopies = '';
  private isAnnotated = false;
  private isExcerpting = false;
  /** The whole text, where the caller has it, which saves reading it back from the window. */
  private document: string | undefined = undefined;
  /** What slides have dropped of the token that starts before the window. */
  private droppedText = '';
  private droppedFields: Int32Array[] | undefined = undefined;

  useDocument(text: string): void {
    this.document = text;
  }

  /** Makes `slice` usable for this batch. */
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

  /** The kernel has just written the records. */
  protected begin(origin: number): void {
    this.tokens = this.kernel.tokens;
    this.fields = this.kernel.fields;
    this.origin = origin;
    this.hasText = this.isAnnotated = false;
    this.peeks = 0;
  }

  protected clear(alsoDropped: boolean): void {
    this.length = 0;
    this.text = this.narrowCopies = this.wideCopies = '';
    if (!alsoDropped) return;
    this.droppedText = '';
    this.droppedFields = undefined;
  }

  /** Takes from the kernel all that is needed to go on reading without it. */
  protected copyOut(): void {
    const { state, fields } = this.kernel;
    this.annotate();
    this.loadText();
    this.tokens = this.tokens.slice(0, this.length);
    if (this.fields === fields) this.fields = fields.slice(0, state[StateWord.FirstField] >> 2);
  }

  /** Before a slide drops the unfinished token's source up to `end`. */
  protected keepText(tokenStart: number, end: number): void {
    const head = this.kernel.state[StateWord.Head];
    const isInNoExcerpt = (head & Flag.Verbatim) !== 0 || (head & Head.KindMask) === Kind.Comment;
    if (this.document !== undefined || (this.isExcerpting && isInNoExcerpt)) return;
    this.droppedText = this.readFromTokenStart(tokenStart, end);
  }

  /** After such a slide: takes the token's fields, if they are more than the kernel keeps. */
  protected keepFields(isFirstCut: boolean): void {
    const { exports, state, fields } = this.kernel;
    const fieldBytes = state[StateWord.FieldBytes];
    if (isFirstCut) this.droppedFields = undefined;
    if (fieldBytes <= Limit.KeptFields * Size.Field) return;
    this.droppedFields ??= [];
    this.droppedFields.push(fields.slice(0, fieldBytes >> 2));
    exports.dropFields();
  }

  private loadCopies(): void {
    const { state, transfer } = this.kernel;
    const narrowLength = state[StateWord.NarrowOutLength];
    const wideLength = state[StateWord.WideOutLength];
    if (narrowLength > 0) this.narrowCopies = transfer.readAscii(Area.NarrowOut, narrowLength);
    if (wideLength > 0) this.wideCopies = transfer.readUtf16(Area.WideOut, wideLength);
  }

  protected read(start: number, end: number): string {
    const { exports, transfer } = this.kernel;
    return exports.widen(start, end, 0) === 0
      ? transfer.readAscii(Area.Narrow + start, end - start)
      : transfer.readUtf16(Area.WideOut, end - start);
  }

  private readFromTokenStart(start: number, end: number): string {
    return start < 0 ? this.droppedText + this.read(0, end) : this.read(start, end);
  }

  /** Puts the dropped fields before those of the first token, which is the tag that they are of. */
  private restoreDroppedFields(): void {
    const { tokens, droppedFields } = this;
    if (droppedFields === undefined || this.length === 0 || tokens[TokenWord.Start] >= 0) return;
    this.droppedFields = undefined;
    const batchFields = this.fields.subarray(0, this.kernel.state[StateWord.FirstField] >> 2);
    this.fields = joinFields(droppedFields, batchFields, tokens);
  }
}
