// Turns input, whole or in chunks, into batches of records. Every job in the package reads this way.

import { Guide } from '../../assembly/layout.js';
import { TaglexError } from '../errors.js';
import type { Batch } from '../kernel/batch.js';
import { type Job, TOKENS } from '../kernel/jobs.js';
import { Scanner } from '../kernel/scanner.js';
import { toBytes } from './bytes.js';
import { ByteLoader, type ChooseLoader, StringLoader } from './loaders.js';
import type { Settings } from './options.js';
import type { Input } from './types.js';

export class Reader {
  readonly scanner: Scanner;
  /** The current batch, which is always this one object. */
  readonly batch: Batch;
  readonly settings: Settings;
  /** For a job that cannot be in doubt. Set it before any input. */
  chooseLoader: ChooseLoader | undefined = undefined;
  private strings: StringLoader | undefined = undefined;
  private bytes: ByteLoader | undefined = undefined;
  private isClosed = false;
  private whole: Input = '';

  /** A reader that waits for `write` and `close`. */
  constructor(settings: Settings, job: Job = TOKENS) {
    this.settings = settings;
    this.scanner = new Scanner(settings, job);
    this.batch = this.scanner.batch;
  }

  static ofWhole(input: Input, settings: Settings, job?: Job): Reader {
    const reader = new Reader(settings, job);
    reader.setWhole(input);
    return reader;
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
    if (this.isClosed) throw new TaglexError('closed', 'Cannot write: the input has already ended');
    if (this.scanner.failure !== undefined) throw this.scanner.failure;
    if (typeof chunk === 'string' && this.bytes === undefined) {
      this.strings ??= new StringLoader('');
      this.strings.push(chunk);
    } else if (typeof chunk !== 'string' && this.strings === undefined) {
      const bytes = toBytes(chunk);
      this.bytes ??= new ByteLoader(this.settings, undefined, this.chooseLoader);
      this.bytes.push(bytes);
    } else {
      throw new TypeError('Expected the chunks of one document to be all strings or all bytes');
    }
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

  /** On to the next batch that has records. False at the end, or when more input is needed. */
  advance(): boolean {
    while (this.step()) if (this.batch.length > 0) return true;
    return false;
  }

  /** Like `advance`, but the batch may be empty. If the scanner's guide has changed, events start over. */
  step(): boolean {
    const { scanner } = this;
    scanner.retire();
    // The callback may use another tokenizer, so it runs only between batches.
    this.bytes?.warn(scanner);
    if (scanner.failure !== undefined) throw scanner.failure;
    if (scanner.isFinished || !(this.strings ?? this.bytes)?.load(scanner, this.isClosed))
      return false;
    scanner.scan();
    if (scanner.isInDoubt) {
      scanner.restart();
      this.loadWhole();
    }
    return true;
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
