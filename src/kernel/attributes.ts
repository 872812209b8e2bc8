// The one view of a start tag's attributes. They are known by their index in the tag.

import { Copy, FieldWord, Flag, Head, TokenWord } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { decodeName } from '../text/names.js';
import { detach } from '../text/own-strings.js';
import { StringMap } from '../text/string-map.js';
import type { Batch } from './batch.js';
import { decodeValue } from './decode.js';
import { NAMES, type WantedName } from './names.js';

export interface Attribute {
  name: string;
  value: string;
}

/** A tag with more gets an index, so that asking for each takes linear time. */
const FEW = 32;
const QUOTE = 0x22;
const APOSTROPHE = 0x27;

/** It is good until its owner moves on to another tag. */
export class AttributeView {
  count = 0;
  private batch!: Batch;
  private first = 0;

  /** For the record at `at`. */
  show(batch: Batch, at: number): this {
    const { words } = batch;
    const from = words[at + TokenWord.From];
    this.batch = batch;
    this.first = from >> 2;
    // Without the `| 0`, V8 divides in floating point.
    this.count = ((words[at + TokenWord.To] - from) / (4 * FieldWord.Count)) | 0;
    return this;
  }

  name(index: number): Name {
    return this.batch.fields[this.first + index * FieldWord.Count] >> Head.NameShift;
  }

  /** In lower case, except in XML. */
  nameText(index: number): string {
    const name = this.name(index);
    return name === Name.Unknown ? this.unknownName(index) : NAMES[name];
  }

  /** Whether an earlier attribute may have this one's name. Only the first of a name counts. */
  mayRepeat(index: number): boolean {
    return (this.word(index, FieldWord.Head) & Flag.MayRepeat) !== 0;
  }

  /** True only if the value is printable ASCII, with no escape, reference, bracket, quote or segment of dots. */
  isPlainUrl(index: number): boolean {
    return (this.word(index, FieldWord.Head) & Flag.PlainUrl) !== 0;
  }

  /** What a browser reads. */
  value(index: number): string {
    const { batch } = this;
    const { fields } = batch;
    const field = this.first + index * FieldWord.Count;
    const head = fields[field];
    if ((head & Flag.NeedsDecoding) !== 0) return decodeValue(this.source(index), head);
    if ((head & Flag.Copied) === 0)
      return batch.slice(fields[field + FieldWord.ValueStart], fields[field + FieldWord.ValueEnd]);
    const copy = fields[field + FieldWord.Copy];
    return batch.sliceCopy(head, copy & Copy.StartMask, copy >> Copy.EndShift);
  }

  /** The value as it is written, for a job that reads the source. */
  source(index: number): string {
    const head = this.word(index, FieldWord.Head);
    if ((head & Flag.Copied) === 0) return this.written(index);
    const copy = this.word(index, FieldWord.Copy);
    return this.batch.sliceCopy(head, copy & Copy.StartMask, copy >> Copy.EndShift);
  }

  /** Like `source` for any job, but it may have to make a string of the whole batch. */
  written(index: number): string {
    const { batch } = this;
    batch.loadText();
    const start = this.word(index, FieldWord.ValueStart);
    const source = batch.slice(start, this.word(index, FieldWord.ValueEnd));
    return batch.isExcerpt ? detach(source) : source;
  }

  /** The value, for one who has its source already. */
  decode(index: number, source: string): string {
    const head = this.word(index, FieldWord.Head);
    return (head & Flag.NeedsDecoding) === 0 ? source : decodeValue(source, head);
  }

  /** The first of a known name, or -1. */
  indexOf(name: Name): number {
    const { fields } = this.batch;
    for (let index = 0, field = this.first; index < this.count; index++, field += FieldWord.Count)
      if (fields[field] >> Head.NameShift === name) return index;
    return -1;
  }

  get(name: Name): string | undefined {
    const index = this.indexOf(name);
    return index < 0 ? undefined : this.value(index);
  }

  /** Like `indexOf`, for any name. */
  find({ name, text }: WantedName): number {
    if (this.count > FEW) return this.indexed().get(NAMES[name] || text) ?? -1;
    if (name !== Name.Unknown) return this.indexOf(name);
    for (let index = 0; index < this.count; index++) {
      if (this.name(index) !== Name.Unknown) continue;
      const surplus = this.nameEnd(index) - this.nameStart(index) - text.length;
      // Where units stand for bytes, a character may take several.
      const mayBe = surplus === 0 || (surplus > 0 && this.batch.decodeUnits !== undefined);
      if (mayBe && this.unknownName(index) === text) return index;
    }
    return -1;
  }

  // Offsets in the document. A value lies inside its quotes, and without an `=` at the name's end.

  nameStart(index: number): number {
    return this.batch.origin + this.word(index, FieldWord.NameStart);
  }

  nameEnd(index: number): number {
    return this.batch.origin + this.word(index, FieldWord.NameEnd);
  }

  valueStart(index: number): number {
    return this.batch.origin + this.word(index, FieldWord.ValueStart);
  }

  valueEnd(index: number): number {
    return this.batch.origin + this.word(index, FieldWord.ValueEnd);
  }

  /** After its closing quote, if it has one. */
  end(index: number): number {
    return this.valueEnd(index) + Number(this.quote(index) !== 0);
  }

  /** The code of the quotes around its value, or zero. */
  quote(index: number): number {
    const start = this.word(index, FieldWord.ValueStart);
    const before = start > this.word(index, FieldWord.NameEnd) && this.batch.peekAscii(start - 1);
    return before === QUOTE || before === APOSTROPHE ? before : 0;
  }

  private word(index: number, word: FieldWord): number {
    return this.batch.fields[this.first + index * FieldWord.Count + word];
  }

  private unknownName(index: number): string {
    const { batch } = this;
    const head = this.word(index, FieldWord.Head);
    const source = batch.peek(
      this.word(index, FieldWord.NameStart),
      this.word(index, FieldWord.NameEnd),
    );
    // An excerpt has not looked for capitals.
    const isRough = batch.isExcerpt ? (head & Flag.Xml) === 0 : (head & Flag.RoughName) !== 0;
    return isRough ? decodeName(source) : source;
  }

  private indexed(): StringMap<number> {
    const { batch, first } = this;
    batch.indexes ??= new Map();
    let indexes = batch.indexes.get(first);
    if (indexes !== undefined) return indexes;
    indexes = new StringMap();
    for (let index = this.count - 1; index >= 0; index--) indexes.set(this.nameText(index), index);
    batch.indexes.set(first, indexes);
    return indexes;
  }
}
