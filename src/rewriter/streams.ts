// Drives a run from a source that is read, or from the writes to a `TransformStream`.

import { Splicer } from '../edits/splicer.js';
import { chunksOf } from '../input/chunks.js';
import type { Settings } from '../input/options.js';
import type { Input } from '../input/types.js';
import { EVERY_EVENT, type Program } from './program.js';
import { Run, Status } from './run.js';

/** Of a longer chunk, the rest waits until the reader wants more. */
const LONGEST_PART = 256 * 1024;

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
    this.run = new Run(program, new Splicer(settings, EVERY_EVENT), LONGEST_PART);
  }

  /** Goes on as far as it can and sends the output. It gives a promise only if a handler did. */
  advance(sink: Sink): Status | Promise<Status> {
    const status = this.run.advance();
    return status === Status.Waiting ? this.wait(sink) : this.settle(status, sink);
  }

  stop(): void {
    this.isStopped = true;
    this.run.stop();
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

  function stop(): void {
    driver.stop();
    if (isReading) chunks.release(true);
    isReading = false;
  }

  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    try {
      for (
        const { sentCount } = driver;
        driver.sentCount === sentCount && status !== Status.Done;
      ) {
        if (status === Status.NeedsInput) {
          const { done, value } = await chunks.next();
          if (driver.isStopped) return;
          if (done) finishReading();
          else splicer.write(value as Input);
        }
        const next = driver.advance(controller);
        status = typeof next === 'object' ? await next : next;
      }
      if (status === Status.Done && !driver.isStopped) controller.close();
    } catch (error) {
      stop();
      throw error;
    }
  }

  function finishReading(): void {
    isReading = false;
    chunks.release(false);
    splicer.close();
  }

  return new ReadableStream({ pull, cancel: stop }, { highWaterMark: 0 });
}

export function createTransformStream(
  program: Program,
  settings: Settings,
): TransformStream<Uint8Array | string, Uint8Array> {
  const driver = new Driver(program, settings);
  const { splicer } = driver.run;

  function drain(sink: Sink, from: Status): void | Promise<void> {
    for (let status: Status | Promise<Status> = from; status === Status.Paused; ) {
      status = driver.advance(sink);
      if (typeof status === 'object') return status.then((next) => drain(sink, next), fail);
    }
  }

  function fail(error: unknown): never {
    driver.stop();
    throw error;
  }

  return new TransformStream({
    transform(chunk, controller): void | Promise<void> {
      splicer.write(chunk);
      return drain(controller, Status.Paused);
    },
    flush(controller): void | Promise<void> {
      splicer.close();
      return drain(controller, Status.Paused);
    },
  });
}
