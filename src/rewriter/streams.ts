// Drives a run from a source, no faster than its output is read.

import { Splicer } from '../edits/splicer.js';
import { toBytes } from '../input/bytes.js';
import { type Chunk, chunksOf } from '../input/chunks.js';
import type { Settings } from '../input/options.js';
import type { Input } from '../input/types.js';
import type { Program } from './program.js';
import { Run, Status } from './run.js';

/** Of a longer chunk, the rest waits until the reader wants more. */
const LONGEST_PART = 64 * 1024;
/** Each chunk of output costs as much as rewriting a few kilobytes, so short ones that are at hand are joined. */
const SHORTEST_PART = 16 * 1024;
/** Only up to this share of the input so far, so that the start of a page goes out at once. */
const JOINED_SHARE = 1 / 4;
/** A chunk is at hand if it comes within so many turns of the microtask queue. */
const TURNS_TO_WAIT = 8;

interface Sink {
  enqueue(chunk: Uint8Array): void;
}

class Driver {
  readonly run: Run;
  /** Chunks that have gone to the sink. */
  sentCount = 0;
  isStopped = false;
  private timer: ReturnType<typeof setTimeout> | undefined = undefined;
  private failure: { error: unknown } | undefined = undefined;

  constructor(program: Program, settings: Settings) {
    this.run = new Run(program, new Splicer(settings, program.job), LONGEST_PART);
  }

  /** Goes on as far as it can and sends the output. It gives a promise only if a handler did. */
  advance(sink: Sink): Status | Promise<Status> {
    const status = this.run.advance();
    return status === Status.Waiting ? this.wait(sink) : this.settle(status, sink);
  }

  stop(reason: unknown): void {
    this.isStopped = true;
    this.run.stop(reason);
    clearTimeout(this.timer);
  }

  private async wait(sink: Sink): Promise<Status> {
    let status = Status.Waiting;
    try {
      while (status === Status.Waiting) {
        // What lies before a slow handler's token need not wait for it.
        this.timer ??= setTimeout(() => this.sendMeanwhile(sink));
        await this.run.awaited;
        if (this.failure !== undefined) throw this.failure.error;
        if (this.isStopped) return Status.Done;
        status = this.run.advance();
      }
    } finally {
      clearTimeout(this.timer);
      this.timer = undefined;
    }
    return this.settle(status, sink);
  }

  private sendMeanwhile(sink: Sink): void {
    this.timer = undefined;
    try {
      this.send(sink);
    } catch (error) {
      this.failure = { error };
    }
  }

  private settle(status: Status, sink: Sink): Status {
    this.send(sink);
    if (status === Status.NeedsInput) this.run.splicer.keep();
    return status;
  }

  private send(sink: Sink): void {
    const output = this.run.take();
    if (output === undefined || output.length === 0) return;
    this.sentCount++;
    sink.enqueue(typeof output === 'string' ? new TextEncoder().encode(output) : output);
  }
}

export function rewriteStream(
  source: unknown,
  program: Program,
  settings: Settings,
): ReadableStream<Uint8Array> {
  const chunks = chunksOf(source);
  const driver = new Driver(program, settings);
  const { splicer } = driver.run;
  let status = Status.NeedsInput;
  let isReading = true;

  /** Of the input so far. */
  let length = 0;
  let arrivals = 0;
  let isAwaited = false;
  // A program may wait for its first write to settle before it reads any output.
  let ahead: Promise<void> | undefined = readAhead();

  /** The chunk may come at any time, and its buffer may change before it is wanted. */
  function readAhead(): Promise<void> {
    splicer.keep();
    const reading = chunks.next().then((chunk) => {
      accept(chunk);
      arrivals++;
      if (!isAwaited) splicer.keep();
    });
    reading.catch(() => {});
    return reading;
  }

  async function read(): Promise<void> {
    const enough = length + Math.min(SHORTEST_PART, JOINED_SHARE * length);
    isAwaited = true;
    if (ahead === undefined) accept(await chunks.next());
    else await ahead;
    isAwaited = false;
    ahead = undefined;
    while (ahead === undefined && isReading && length < enough) {
      const before = arrivals;
      ahead = readAhead();
      for (let turn = 0; turn < TURNS_TO_WAIT && arrivals === before; turn++) await undefined;
      if (arrivals > before) ahead = undefined;
    }
  }

  function stop(reason: unknown): void {
    driver.stop(reason);
    if (isReading) chunks.release(true, reason);
    isReading = false;
  }

  function accept({ done, value }: Chunk): void {
    if (driver.isStopped) return;
    if (done) {
      isReading = false;
      chunks.release(false);
      splicer.close();
    } else {
      splicer.write(value as Input);
      // Empty chunks count too, or a source of nothing else would keep what is ready from going out.
      length += (typeof value === 'string' ? value.length : (value as ArrayBuffer).byteLength) + 1;
    }
  }

  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const { sentCount } = driver;
    try {
      while (driver.sentCount === sentCount && status !== Status.Done) {
        if (status === Status.NeedsInput) await read();
        if (driver.isStopped) return;
        const next = driver.advance(controller);
        status = typeof next === 'object' ? await next : next;
      }
      if (status === Status.Done && !driver.isStopped) controller.close();
    } catch (error) {
      stop(error);
      throw error;
    }
  }

  return new ReadableStream({ pull, cancel: stop }, { highWaterMark: 0 });
}

/** A transformer cannot pause within a chunk, so the stream's own readable side is the source of another. */
export function createTransformStream(
  program: Program,
  settings: Settings,
): TransformStream<Uint8Array | string, Uint8Array> {
  const stream = new TransformStream({
    // A writer may reuse its buffer once the write has settled.
    transform: (chunk, controller) =>
      controller.enqueue(
        typeof chunk === 'string' ? chunk : Uint8Array.prototype.slice.call(toBytes(chunk)),
      ),
  });
  const readable = rewriteStream(stream.readable, program, settings);
  return Object.defineProperty(stream, 'readable', { value: readable });
}
