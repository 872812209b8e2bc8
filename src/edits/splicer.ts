// Changes spans of a document and keeps all else as it came: a string gives a string, and bytes give
// bytes, invalid ones and a byte-order mark included.
//
//   const splicer = Splicer.ofWhole(input, settings, job);
//   while (splicer.reader.advance()) ...   // read batches as from any reader
//   splicer.replace(start, end, html);     // in the order of the document, then or later
//   return splicer.takeAll();
//
// The strings of a batch are the page's text, as always. Its positions are the splicer's own: indices
// of a string, and offsets of bytes. Only in UTF-16 and ISO-2022-JP, where markup is not plain bytes,
// do they index the decoded text. So `end - start` need not be the length of a span's text.

import { TaglexError } from '../errors.js';
import { ByteUnitLoader, hasByteUnits } from '../input/byte-units.js';
import { NO_BYTES, toBytes } from '../input/bytes.js';
import type { UnitLoader } from '../input/loaders.js';
import type { Settings } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Input } from '../input/types.js';
import { FullCursor } from '../kernel/full-cursor.js';
import type { Job } from '../kernel/jobs.js';
import { ByteOriginal } from './byte-original.js';
import { DecodedOriginal } from './decoded-original.js';
import { EditList, type Escape } from './edit-list.js';
import { EncodingWatch } from './encoding-watch.js';
import { HeldBytes } from './held-bytes.js';
import { END, type Original } from './original.js';
import { TextOriginal } from './text-original.js';

const MAX_ADDED_LENGTH = 2 ** 29;

export class Splicer {
  /** Give input to the splicer, not to this. Its job must be one of events. */
  readonly reader: Reader;
  readonly events: FullCursor;
  readonly settings: Settings;
  isClosed = false;
  /** The rest of the input goes out unread. */
  isPassing = false;
  private readonly edits = new EditList();
  private text: TextOriginal | undefined = undefined;
  private readonly bytes = new HeldBytes();
  /** Until the encoding is settled the reader takes only ASCII, which is the same in all. */
  private original: Original = new ByteOriginal(this.bytes, 'utf-8', undefined);
  private isSettled = false;
  private readonly watch: EncodingWatch;

  /** A splicer that waits for `write` and `close`. */
  constructor(settings: Settings, job: Job) {
    this.reader = new Reader(settings, job);
    this.events = this.reader.useCursor(FullCursor);
    this.settings = settings;
    this.watch = new EncodingWatch(this.reader);
    // V8 makes a function that is assigned to a property in the old heap, where it keeps the page alive.
    this.reader.chooseLoader = this.settleOn.bind(this);
  }

  static ofWhole(input: Input, settings: Settings, job: Job): Splicer {
    const splicer = new Splicer(settings, job);
    splicer.hold(input);
    splicer.isClosed = true;
    splicer.reader.setWhole(input);
    return splicer;
  }

  /** Bytes are read in place. Call `keep` before their buffer may change. */
  write(chunk: Input): void {
    if (!this.isPassing) this.reader.write(chunk);
    else this.reader.checkChunk(chunk);
    this.hold(chunk);
  }

  keep(): void {
    this.reader.keep();
    this.bytes.keep();
  }

  close(): void {
    if (!this.reader.hasInput) this.write(NO_BYTES);
    this.isClosed = true;
    this.reader.close();
  }

  get editCount(): number {
    return this.edits.length;
  }

  /** Of the new content that has not been taken. */
  get addedLength(): number {
    return this.edits.totalLength;
  }

  /** The source text of a span that has not been taken. Character references stay as written. */
  read(start: number, end: number): string {
    return this.original.read(start, end);
  }

  /** At a position that has not been taken. It is the character's code only if that is ASCII. */
  unitAt(position: number): number {
    return this.original.unitAt(position);
  }

  /**
   * Writes `html` in place of a span, which may be empty and may not start before the last one ended.
   * A character that the page's encoding lacks is written by `escapeLacking`, or else as a reference.
   */
  replace(start: number, end: number, html: string, escapeLacking?: Escape): void {
    this.edits.add(start, end, html, escapeLacking);
    if (this.edits.totalLength <= MAX_ADDED_LENGTH) return;
    throw new TaglexError(
      'string-too-long',
      `More than ${MAX_ADDED_LENGTH} characters of new content wait to be written`,
    );
  }

  /**
   * The output up to a position that no edit has passed, or nothing while new content waits for the
   * encoding to be settled. What has been taken is let go.
   */
  take(end: number): string | Uint8Array | undefined {
    if (this.settleForEdits()) return this.apply(end);
    this.reader.budget.check(this.edits.length, 'edits that wait for its encoding to be known');
    return undefined;
  }

  /** All that is held, once the reader has read all or is passed by. */
  takeAll(): string | Uint8Array {
    this.settleForEdits();
    return this.apply(END);
  }

  /** Lets the rest go out unread, unless the reader has yet to say how edits are written. */
  startPassing(): boolean {
    const isDecided = this.isClosed || this.text !== undefined || this.watch.isOver;
    const isInPlace = this.text !== undefined || this.original instanceof ByteOriginal;
    if (!isDecided || !isInPlace || this.settings.onWarning !== undefined) return false;
    if (!this.settleForEdits() || this.original instanceof DecodedOriginal) return false;
    this.reader.release();
    this.isPassing = true;
    return true;
  }

  /** For a `meta` that is left out and declares this. True once, if that is the page's declaration. */
  losesDeclaration(encoding: string): boolean {
    return this.text === undefined && this.watch.losesDeclaration(encoding, this.isClosed);
  }

  private apply(end: number): string | Uint8Array {
    const firstEdit = this.edits.starts[0] ?? END;
    const output = this.original.apply(this.edits, end);
    this.edits.clear();
    if (typeof output !== 'string') this.watch.check(output, firstEdit, this.isClosed, end === END);
    return output;
  }

  private hold(chunk: Input): void {
    if (typeof chunk !== 'string') {
      this.bytes.push(toBytes(chunk));
      return;
    }
    this.text ??= new TextOriginal();
    this.text.push(chunk);
    this.original = this.text;
    this.isSettled = true;
  }

  /** Returns whether the edits can be written. */
  private settleForEdits(): boolean {
    if (this.isSettled || this.edits.asAscii() !== undefined) return true;
    if (this.isClosed) this.reader.settleEncoding();
    return this.isClosed;
  }

  private settleOn(encoding: string, hasMark: boolean): UnitLoader | undefined {
    const { scanner, settings } = this.reader;
    this.isSettled = true;
    if (hasByteUnits(encoding)) {
      const isChecked = settings.onWarning !== undefined;
      const loader = new ByteUnitLoader(scanner, encoding, hasMark, isChecked);
      this.original = new ByteOriginal(this.bytes, encoding, loader);
      return loader;
    }
    const { start } = this.bytes;
    const text = new TextOriginal(start);
    text.push(this.original.read(start, scanner.progress));
    scanner.onText = text.push.bind(text);
    this.original = new DecodedOriginal(this.bytes, text, encoding);
    return undefined;
  }
}
