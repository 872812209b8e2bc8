// Turns input, whole or in chunks, into batches of records. Every job in the package reads this way.

import { TaglexError } from '../errors.js';
import { type Guide, Scanner } from '../kernel/scanner.js';
import { toBytes } from './bytes.js';
import { ByteLoader, StringLoader } from './loaders.js';
import type { Settings } from './options.js';
import type { Input } from './types.js';

export class Reader {
  /** Holds the current batch. */
  readonly scanner: Scanner;
  readonly settings: Settings;
  private strings: StringLoader | undefined = undefined;
  private bytes: ByteLoader | undefined = undefined;
  private isClosed = false;

  /** A reader that waits for `write` and `close`. */
  constructor(settings: Settings, guide?: Guide) {
    this.settings = settings;
    this.scanner = new Scanner(settings, guide);
  }

  static ofWhole(input: Input, settings: Settings, guide?: Guide): Reader {
    const reader = new Reader(settings, guide);
    reader.setWhole(input);
    return reader;
  }

  setWhole(input: Input): void {
    this.isClosed = true;
    if (typeof input === 'string') {
      this.scanner.useDocument(input);
      this.strings = new StringLoader(input);
    } else {
      this.bytes = new ByteLoader(this.settings, toBytes(input));
    }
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
      this.bytes ??= new ByteLoader(this.settings, undefined);
      this.bytes.push(bytes);
    } else {
      throw new TypeError('Expected the chunks of one document to be all strings or all bytes');
    }
  }

  keep(): void {
    this.bytes?.keep();
  }

  close(): void {
    this.isClosed = true;
  }

  /** The document's encoding. Asking settles it with the input so far. */
  settleEncoding(): string {
    return this.bytes?.settle() ?? 'utf-8';
  }

  /** On to the next batch that has records. False at the end, or when more input is needed. */
  advance(): boolean {
    const { scanner } = this;
    do {
      scanner.retire();
      if (!scanner.isPaused) {
        // The callback may use another tokenizer, so it runs only between windows.
        this.bytes?.warn(scanner);
        if (scanner.failure !== undefined) throw scanner.failure;
        if (scanner.isFinished || !(this.strings ?? this.bytes)?.load(scanner, this.isClosed))
          return false;
      }
      scanner.scan();
    } while (scanner.length === 0);
    return true;
  }
}
