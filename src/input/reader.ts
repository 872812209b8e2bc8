// Turns input, whole or in chunks, into batches of records. Every job in the package reads this way.

import { Guide } from '../../assembly/layout.js';
import type { Budget } from '../budget.js';
import { TaglexError } from '../errors.js';
import type { Batch } from '../kernel/batch.js';
import { EventCursor } from '../kernel/cursor.js';
import { type Job, TOKENS } from '../kernel/jobs.js';
import { Scanner } from '../kernel/scanner.js';
import { toBytes } from './bytes.js';
import type { Choice } from './encoding-choice.js';
import { ByteLoader, type ChooseLoader, StringLoader } from './loaders.js';
import type { Settings } from './options.js';
import type { Input } from './types.js';

/** What a step has led to. */
export const enum Progress {
  /** It may be empty. */
  Batch,
  /** The shortcut is in doubt. Events begin again at the start, so forget those so far. */
  Restart,
  NeedsInput,
  Done,
}

export class Reader {
  /** For tokens/, structure/ and edits/. Features have `events`. */
  readonly scanner: Scanner;
  /** The current batch, which is always this one object. */
  readonly batch: Batch;
  readonly settings: Settings;
  /** For a job that cannot be in doubt. Set it before any input. */
  chooseLoader: ChooseLoader | undefined = undefined;
  private cursor: EventCursor | undefined = undefined;
  private strings: StringLoader | undefined = undefined;
  private bytes: ByteLoader | undefined = undefined;
  private isClosed = false;
  private whole: Input = '';

  /** A reader that waits for `write` and `close`. A document inside another shares its budget. */
  constructor(settings: Settings, job: Job = TOKENS, budget?: Budget) {
    this.settings = settings;
    this.scanner = new Scanner(settings, job, budget);
    this.batch = this.scanner.batch;
  }

  static ofWhole(input: Input, settings: Settings, job?: Job, budget?: Budget): Reader {
    const reader = new Reader(settings, job, budget);
    reader.setWhole(input);
    return reader;
  }

  /** Always the same object. Each step puts it before the first event of the new batch. */
  get events(): EventCursor {
    this.cursor ??= new EventCursor(this.batch);
    return this.cursor;
  }

  /** Makes `events` a cursor of this class. */
  useCursor<Cursor extends EventCursor>(Class: new (batch: Batch) => Cursor): Cursor {
    this.cursor = new Class(this.batch);
    return this.cursor as Cursor;
  }

  /** A restart brings a new one. */
  get budget(): Budget {
    return this.scanner.budget;
  }

  /** How much of the text has been loaded. */
  get length(): number {
    return this.scanner.progress;
  }

  /** Where the last whole token ends. */
  get scannedEnd(): number {
    return this.scanner.scannedEnd;
  }

  /** No batch follows the current one, though an error may. */
  get isFinished(): boolean {
    return this.scanner.isFinished;
  }

  /** Gives up the document, which the kernel would otherwise keep alive. */
  release(): void {
    this.scanner.release();
  }

  /** `listener` hears all of the document's text, in order. */
  listen(listener: ((text: string) => void) | undefined): void {
    this.scanner.onText = listener;
  }

  /** Loads fewer units at a time than usual, for a job that may stop early. */
  useSteps(units: number): void {
    this.scanner.loadSize = units;
  }

  /** In place of `write` and `close`. */
  setWhole(input: Input): void {
    const { scanner, settings } = this;
    this.isClosed = true;
    this.whole = input;
    if (scanner.job.hasShortcut && settings.contextName === '' && !settings.isXhtml)
      scanner.guide = Guide.Shortcut;
    if (typeof input === 'string') scanner.useDocument(input);
    this.loadWhole();
  }

  get hasInput(): boolean {
    return this.isClosed || this.strings !== undefined || this.bytes !== undefined;
  }

  /** Bytes are read in place. Call `keep` before their buffer may change. */
  write(chunk: Input): void {
    this.checkChunk(chunk);
    if (typeof chunk === 'string') {
      this.strings ??= new StringLoader('');
      this.strings.push(chunk);
    } else {
      const bytes = toBytes(chunk);
      this.bytes ??= new ByteLoader(this.settings, undefined, this.chooseLoader);
      this.bytes.push(bytes);
    }
  }

  /** Throws if it cannot follow the input so far. */
  checkChunk(chunk: Input): void {
    if (this.isClosed) throw new TaglexError('closed', 'Cannot write: the input has already ended');
    if (this.scanner.failure !== undefined) throw this.scanner.failure;
    if ((typeof chunk === 'string' ? this.bytes : this.strings) !== undefined)
      throw new TypeError('Expected the chunks of one document to be all strings or all bytes');
  }

  keep(): void {
    this.bytes?.keep();
  }

  close(): void {
    // Even an empty document has elements.
    if (!this.hasInput) this.strings = new StringLoader('');
    this.isClosed = true;
  }

  /** The document's encoding. Asking settles it with the input so far. */
  settleEncoding(): string {
    return this.bytes?.settle() ?? 'utf-8';
  }

  /** Of bytes, once it is settled. With `settles`, the input so far settles it. */
  encodingChoice(settles: boolean): Choice | undefined {
    if (settles) this.bytes?.settle();
    return this.bytes?.choice;
  }

  /** On to the next batch that has records. False at the end, or when more input is needed. */
  advance(): boolean {
    for (let step = this.step(); step < Progress.NeedsInput; step = this.step())
      if (this.batch.length > 0) return true;
    return false;
  }

  step(): Progress {
    const { scanner } = this;
    scanner.retire();
    // The callback may use another tokenizer, so it runs only between batches.
    this.bytes?.warn(scanner);
    if (scanner.failure !== undefined) throw scanner.failure;
    if (scanner.isFinished) return Progress.Done;
    if (!(this.strings ?? this.bytes)?.load(scanner, this.isClosed)) return Progress.NeedsInput;
    this.cursor?.rewind();
    if (scanner.scan()) return Progress.Batch;
    scanner.restart();
    this.loadWhole();
    return Progress.Restart;
  }

  private loadWhole(): void {
    const { whole, settings } = this;
    if (typeof whole === 'string') this.strings = new StringLoader(whole);
    else
      this.bytes = new ByteLoader(
        this.bytes?.hasWarned ? { ...settings, onWarning: undefined } : settings,
        toBytes(whole),
        this.chooseLoader,
      );
  }
}
