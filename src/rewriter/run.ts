// One document's way through a program. It stays synchronous until a handler returns a promise.

import type { Splicer } from '../edits/splicer.js';
import { explainStringLimit } from '../text/string-limit.js';
import type { Program } from './program.js';
import type { Token } from './tokens.js';
import { Walker } from './walker.js';

export const enum Status {
  NeedsInput,
  /** For `Run.awaited`. */
  Waiting,
  /** There is enough output to take. */
  Paused,
  Done,
}

/** Edits are held as objects until they are taken. */
const MAX_HELD_EDITS = 16 * 1024;
/** One batch may have thousands of tokens, and each may get large content. */
const MAX_HELD_CONTENT = 4 * 1024 * 1024;

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}

export class Run {
  readonly splicer: Splicer;
  awaited!: PromiseLike<unknown>;
  private readonly walker: Walker;
  private readonly pauseAfter: number;
  /** The token whose handlers are being called, and the next of those. */
  private token: Token | undefined = undefined;
  private nextHandler = 0;
  private isInBatch = false;
  private hasSeenAll = false;
  private taken = 0;

  /** It pauses once it has read so much input that has not been taken. */
  constructor(program: Program, splicer: Splicer, pauseAfter: number) {
    this.splicer = splicer;
    this.walker = new Walker(program, splicer);
    this.pauseAfter = pauseAfter;
  }

  advance(): Status {
    try {
      return this.work();
    } catch (error) {
      this.stop();
      // What a handler throws goes on as it is.
      throw this.token === undefined ? explainStringLimit(error) : error;
    }
  }

  /** The output that is ready. */
  take(): string | Uint8Array | undefined {
    const { splicer, walker, token } = this;
    const { scanner } = splicer.reader;
    const position = token === undefined ? scanner.scannedEnd : walker.start;
    const isDone = this.hasSeenAll && token === undefined;
    // The last token may have to be closed yet.
    if (scanner.isFinished && !isDone && position >= scanner.scannedEnd) return undefined;
    walker.reach(position);
    if (isDone) return splicer.finish();
    walker.saveTags();
    this.taken = position;
    return splicer.take(position);
  }

  stop(): void {
    if (this.token !== undefined) this.token.isOver = true;
    this.splicer.reader.scanner.release();
  }

  private work(): Status {
    const { walker, splicer } = this;
    const { reader } = splicer;
    for (;;) {
      if (this.token !== undefined && !this.callHandlers(this.token)) return Status.Waiting;
      if (this.isInBatch) {
        this.token = walker.next();
        if (this.token !== undefined) {
          if (splicer.addedLength > MAX_HELD_CONTENT) return Status.Paused;
          continue;
        }
        this.isInBatch = false;
        walker.saveTags();
        const isLong = reader.scanner.scannedEnd - this.taken > this.pauseAfter;
        if (isLong || splicer.editCount > MAX_HELD_EDITS) return Status.Paused;
      }
      if (this.hasSeenAll) return Status.Done;
      if (reader.step()) {
        this.isInBatch = true;
        walker.beginBatch();
      } else if (reader.scanner.isFinished) {
        this.hasSeenAll = true;
        this.token = walker.endOfDocument();
      } else {
        return Status.NeedsInput;
      }
    }
  }

  /** Returns false if it must wait. */
  private callHandlers(token: Token): boolean {
    const { handlers } = this.walker;
    while (this.nextHandler < handlers.length) {
      const result = handlers[this.nextHandler++](token as never);
      if (result === undefined || !isThenable(result)) continue;
      this.awaited = result;
      return false;
    }
    token.isOver = true;
    if (token.edits?.loading !== undefined) {
      this.awaited = token.edits.loading;
      token.edits.loading = undefined;
      return false;
    }
    this.token = undefined;
    this.nextHandler = 0;
    this.walker.commit(token);
    return true;
  }
}
