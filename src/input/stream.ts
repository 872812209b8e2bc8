// Reading any kind of `Source` into a `Reader`.

import type { Job } from '../kernel/jobs.js';
import { alreadyRead, type Chunk, type Chunks, chunksOf, NO_CHUNKS } from './chunks.js';
import { Gathering } from './gathering.js';
import { type Settings, withContentType } from './options.js';
import { Reader } from './reader.js';
import type { Input, Source } from './types.js';

export class SourceReader {
  /** Its settings include what a `Response`'s header says. */
  readonly reader: Reader;
  /** A `Response`'s final address. */
  readonly address: string | undefined;
  private chunks: Chunks;
  private gathering: Gathering | undefined = undefined;
  private isOver = false;
  private isWaiting = false;
  private failure: { error: unknown } | undefined;

  constructor(source: Source, settings: Settings, job?: Job) {
    const response = isResponse(source) ? source : undefined;
    if (response?.bodyUsed) throw alreadyRead("The Response's body");
    const header = settings.contentType === undefined && response?.headers.get('content-type');
    this.reader = new Reader(header ? withContentType(settings, header) : settings, job);
    this.address = response?.url || undefined;
    this.chunks = response?.body === null ? NO_CHUNKS : chunksOf(response?.body ?? source);
  }

  /**
   * Gives the reader the next chunk, or the end. Call it once the reader has run dry. It returns
   * false when there is nothing more, and throws the source's error in place of that.
   */
  async pull(): Promise<boolean> {
    if (!this.hasMore()) return false;
    let chunk: Chunk | undefined;
    try {
      chunk = await this.request();
    } catch (error) {
      this.fail(error);
    }
    return this.accept(chunk);
  }

  /** Lets go of the kernel, and cancels the source unless it has ended. */
  async stop(): Promise<void> {
    await this.release();
  }

  /** Lets a short input go to the reader whole. Call `release` on the result once the reader is done with. */
  gather(): Gathering {
    this.gathering = new Gathering();
    return this.gathering;
  }

  /** Reads the source to its end, and calls `drain` whenever the reader has more. */
  async readAll(drain: (reader: Reader) => void | Promise<void>): Promise<void> {
    try {
      // On a short stream the promises cost more than the page, so this loop makes none of its own.
      while (this.hasMore()) {
        let chunk: Chunk | undefined;
        try {
          chunk = await this.request();
        } catch (error) {
          this.fail(error);
        }
        const draining = this.accept(chunk) && drain(this.reader);
        if (draining) await draining;
      }
    } finally {
      const cleaning = this.release();
      if (cleaning) await cleaning;
    }
  }

  private hasMore(): boolean {
    if (this.failure !== undefined) throw this.failure.error;
    return !this.isOver;
  }

  private request(): Promise<Chunk> {
    this.reader.keep();
    this.isWaiting = true;
    return this.chunks.next();
  }

  private fail(error: unknown): void {
    // Cancelling a Node stream fails the read that was waiting.
    if (!this.isOver) this.failure = { error };
  }

  /** There is no chunk if the read failed. Returns whether the reader has got more. */
  private accept(chunk: Chunk | undefined): boolean {
    const { reader } = this;
    this.isWaiting = false;
    if (this.isOver) return false;
    this.isOver = chunk === undefined || Boolean(chunk.done);
    if (this.gathering !== undefined && this.offer(this.gathering, chunk)) return this.isOver;
    // Tokens that wait only for the encoding are complete, so they come before the error.
    if (chunk === undefined) reader.settleEncoding();
    else if (this.isOver) reader.close();
    else reader.write(chunk.value as Input);
    return true;
  }

  /** Returns whether the chunk, or the end, has been dealt with. */
  private offer(gathering: Gathering, chunk: Chunk | undefined): boolean {
    if (!this.isOver && gathering.add(chunk?.value as Input)) return true;
    this.gathering = undefined;
    if (gathering.isEmpty) return false;
    if (chunk?.done) this.reader.setWhole(gathering.whole);
    else this.reader.write(gathering.whole);
    return Boolean(chunk?.done);
  }

  private release(): unknown {
    const { chunks, isOver } = this;
    this.reader.release();
    this.reader.scanner.failure = undefined;
    this.failure = undefined;
    this.isOver = true;
    this.chunks = NO_CHUNKS;
    const cleaning = chunks.release(!isOver);
    // A generator cannot clean up before it has answered, and one that has stalled never will.
    return this.isWaiting ? undefined : cleaning;
  }
}

export function isResponse(source: Source): source is Response {
  return typeof (source as Response | undefined)?.headers?.get === 'function' && 'body' in source;
}
