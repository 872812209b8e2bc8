// One document's way through a program. It stays synchronous until a handler returns a promise.

import type { Splicer } from '../edits/splicer.js';
import { Progress } from '../input/reader.js';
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
/** Most heads are shorter than a whole load, and what follows them goes out unread. */
const STEP_IN_HEAD = 4096;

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
    if (program.endsWithHead) splicer.reader.useSteps(STEP_IN_HEAD);
  }

  advance(): Status {
    try {
      return this.splicer.isPassing ? this.pass() : this.work();
    } catch (error) {
      this.stop(error);
      // What a handler throws goes on as it is.
      throw this.token === undefined ? explainStringLimit(error) : error;
    }
  }

  /** The output that is ready. */
  take(): string | Uint8Array | undefined {
    const { splicer, token } = this;
    const { walk } = this.walker;
    const { reader } = splicer;
    if (splicer.isPassing) return splicer.takeAll();
    const isInEvent = token !== undefined && !this.hasSeenAll;
    const position = isInEvent ? walk.start : reader.scannedEnd;
    const isDone = this.hasSeenAll && token === undefined;
    // The last token may have to be closed yet.
    const isHeld =
      walk.editor.output.isHeld || (reader.isFinished && position >= reader.scannedEnd);
    if (isHeld && !isDone) return undefined;
    const reached = walk.editor.output.reach(position);
    if (isDone) return splicer.takeAll();
    this.taken = position;
    return splicer.take(reached);
  }

  stop(reason?: unknown): void {
    if (this.token !== undefined) this.token.isOver = true;
    this.token?.edits?.cancel(reason);
    this.splicer.reader.release();
  }

  private pass(): Status {
    return this.splicer.isClosed ? Status.Done : Status.NeedsInput;
  }

  private work(): Status {
    const { walker, splicer } = this;
    const { reader } = splicer;
    for (;;) {
      while (this.token !== undefined) if (!this.callHandlers(this.token)) return Status.Waiting;
      if (this.isInBatch) {
        this.token = walker.next();
        if (this.token !== undefined) {
          if (splicer.addedLength > MAX_HELD_CONTENT) return Status.Paused;
          continue;
        }
        this.isInBatch = false;
        if (walker.isOver && !reader.isFinished && this.startPassing()) return this.pass();
        const isLong = reader.scannedEnd - this.taken > this.pauseAfter;
        if (isLong || splicer.editCount > MAX_HELD_EDITS) return Status.Paused;
      }
      if (this.hasSeenAll) return Status.Done;
      const step = reader.step();
      if (step === Progress.NeedsInput) return Status.NeedsInput;
      this.hasSeenAll = step === Progress.Done;
      this.isInBatch = !this.hasSeenAll;
      if (this.isInBatch) walker.beginBatch();
      else this.token = walker.endOfDocument();
    }
  }

  private startPassing(): boolean {
    this.walker.walk.editor.output.reach(this.splicer.reader.scannedEnd);
    return this.splicer.startPassing();
  }

  /** Returns false if it must wait. */
  private callHandlers(token: Token): boolean {
    const { handlers } = this.walker.walk;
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
    this.token = this.walker.commit(token);
    return true;
  }
}
