// The records of one scan, and the strings that they point into. Strings are fetched from the kernel
// when they are first wanted. Features read it through cursor.ts and attributes.ts.

import { Area, FieldWord, Flag, Limit, Size, StateWord, TokenWord } from '../../assembly/layout.js';
import { sliceOf, unitAt } from '../built-ins.js';
import type { StringMap } from '../text/string-map.js';
import type { Window } from './window.js';

/** So many short reads from the window cost as much as reading all of it. */
const MAX_PEEKS = 16;
/** V8 inlines only five calls deep, which a call to `sliceOf` from here would pass. */
const { slice } = String.prototype;
const NO_WORDS = new Int32Array(0);

export class Batch {
  /** Another scanner's turn replaces the arrays with copies, so read them anew after it. */
  words: Int32Array = NO_WORDS;
  fields: Int32Array = NO_WORDS;
  /** What sifting found out. */
  candidates: Int32Array = NO_WORDS;
  /** It has copies of the strings that are wanted, and no others are flagged. */
  isExcerpt = false;
  /** By their first field: the names of tags that have many attributes. */
  indexes: Map<number, StringMap<number>> | undefined = undefined;
  /** Words that are in use. */
  length = 0;
  /** The offset in the document of position zero. */
  origin = 0;
  /** Where units stand for bytes: gives the text of some. */
  decodeUnits: ((units: string) => string) | undefined = undefined;

  /** A batch that has fetched all that it needs has none. */
  private readonly window: Window;
  /** After `loadText`: a string that holds the batch's source, and the position where it starts. */
  text = '';
  textStart = 0;
  private hasText = false;
  private peeks = 0;
  private narrowCopies = '';
  wideCopies = '';
  private hasFlags = false;

  constructor(window: Window | undefined) {
    this.window = window as Window;
  }

  /** The kernel has just written these records. */
  begin(words: Int32Array, length: number): void {
    this.words = words;
    this.fields = this.window.kernel.views.fields;
    this.length = length;
    this.origin = this.window.origin;
    this.hasText = this.hasFlags = false;
    this.peeks = 0;
    this.indexes = undefined;
  }

  clear(): void {
    this.length = 0;
    this.text = this.narrowCopies = this.wideCopies = '';
  }

  /** Makes `slice` usable. */
  loadText(): void {
    if (this.hasText) return;
    this.hasText = true;
    const { window, words } = this;
    if (window.document !== undefined) {
      this.text = window.document;
      // Negating zero would make V8 keep this field in floating point.
      this.textStart = 0 - this.origin;
      return;
    }
    this.textStart = words[TokenWord.Start];
    this.text = window.read(this.textStart, words[this.length - TokenWord.Count + TokenWord.End]);
  }

  /** Makes all of it readable: its text, its fields' names, and the flags for decoding. */
  annotate(): void {
    if (this.hasFlags) return;
    this.window.kernel.exports.annotate();
    this.takeFlags();
    this.loadText();
  }

  /** The kernel has annotated the batch, or made an excerpt of it. */
  takeFlags(): void {
    const { state, transfer } = this.window.kernel.views;
    const narrowLength = state[StateWord.NarrowOutLength];
    const wideLength = state[StateWord.WideOutLength];
    this.hasFlags = true;
    if (narrowLength > 0) this.narrowCopies = transfer.readAscii(Area.NarrowOut, narrowLength);
    if (wideLength > 0) this.wideCopies = transfer.readUtf16(Area.WideOut, wideLength);
    this.takeDroppedFields();
  }

  /** They are those of the last record that starts before the window. */
  takeDroppedFields(): void {
    const { window, words, length } = this;
    if (!window.hasDroppedFields) return;
    let at = -TokenWord.Count;
    while (at + TokenWord.Count < length && words[at + TokenWord.Count + TokenWord.Start] < 0)
      at += TokenWord.Count;
    if (at >= 0 && words[at + TokenWord.End] >= 0) this.fields = window.joinFields(words, at);
  }

  /** Attributes, and parts of doctypes. */
  get fieldCount(): number {
    const { state, fields } = this.window.kernel.views;
    return this.fields === fields
      ? state[StateWord.FirstField] / Size.Field
      : this.fields.length / FieldWord.Count;
  }

  usedFields(): Int32Array {
    return this.fields.subarray(0, this.fieldCount * FieldWord.Count);
  }

  /** Takes from the kernel all that is needed to go on reading without it. */
  copyOut(): void {
    this.annotate();
    this.loadText();
    this.words = this.words.slice(0, this.length);
    this.fields = this.usedFields().slice();
    if (this.candidates.length > 0) this.candidates = this.candidates.slice();
  }

  /** A batch with the strings of this annotated one, for records that the caller has copied. */
  withoutRecords(): Batch {
    const kept = new Batch(undefined);
    kept.origin = this.origin;
    kept.decodeUnits = this.decodeUnits;
    kept.text = this.text;
    kept.textStart = this.textStart;
    kept.narrowCopies = this.narrowCopies;
    kept.wideCopies = this.wideCopies;
    kept.hasText = kept.hasFlags = true;
    return kept;
  }

  slice(start: number, end: number): string {
    const units = slice.call(this.text, start - this.textStart, end - this.textStart);
    return this.decodeUnits === undefined ? units : this.decodeUnits(units);
  }

  /** A `slice` for a caller who may want little else of the batch, and has not loaded its text. */
  peek(start: number, end: number): string {
    if (!this.hasText && start >= 0 && this.peeks++ < MAX_PEEKS)
      return this.textOf(this.window.read(start, end));
    this.loadText();
    return this.slice(start, end);
  }

  /** Cheaper than a `peek` of one unit, but a unit beyond ASCII may come as any other such. */
  peekAscii(position: number): number {
    if (!this.hasText && position >= 0)
      return this.window.kernel.views.bytes[Area.Narrow + position];
    this.loadText();
    return unitAt(this.text, position - this.textStart);
  }

  /** For a record whose `head` has one of `Flag.Copied`. */
  sliceCopy(head: number, start: number, end: number): string {
    if ((head & Flag.CopiedNarrow) !== 0) return slice.call(this.narrowCopies, start, end);
    return this.textOf(sliceOf(this.wideCopies, start, end));
  }

  /** At most how many units a string from it can keep in memory. */
  get keptUnits(): number {
    if (this.length === 0) return 0;
    const dropped = Math.max(-this.words[TokenWord.Start], 0);
    return (
      dropped + (this.isExcerpt ? this.narrowCopies.length + this.wideCopies.length : Limit.Window)
    );
  }

  textOf(units: string): string {
    return this.decodeUnits === undefined ? units : this.decodeUnits(units);
  }
}
