// Reading any kind of `Source` into a `Reader`.

import { wrongArgument } from '../errors.js';
import { encodingFromLabel } from './decoder.js';
import type { Settings } from './options.js';
import { Reader } from './reader.js';
import type { Input, Source } from './types.js';

interface Chunks {
  next(): Promise<{ done?: boolean; value?: unknown }>;
  cancel(): Promise<unknown>;
  unlock?(): void;
}

/** A quoted string, the comma before another type, or a charset. */
const CONTENT_TYPE_PART = /"[^"]*"|(,)|;\s*charset=(?:"([^"]*)"|([^;,]*))/gi;

export class SourceReader {
  readonly reader: Reader;
  /** A `Response`'s final address. */
  readonly address: string | undefined;
  private readonly chunks: Chunks;
  private isOver = false;
  private failure: { error: unknown } | undefined;

  constructor(source: Source, settings: Settings) {
    const response = isResponse(source) ? source : undefined;
    if (response?.bodyUsed) throw new TypeError("The Response's body has already been read");
    const label = response && charsetOf(response.headers.get('content-type') ?? '');
    const encoding = settings.encoding ?? (label ? encodingFromLabel(label) : undefined);
    this.reader = new Reader(encoding === settings.encoding ? settings : { ...settings, encoding });
    this.address = response?.url || undefined;
    this.chunks = chunksOf(response === undefined ? source : (response.body ?? new Blob([])));
  }

  /**
   * Gives the reader the next chunk, or the end. Call it once the reader has run dry. It returns
   * false when there is nothing more, and throws the source's error in place of that.
   */
  async pull(): Promise<boolean> {
    const { reader } = this;
    if (this.failure !== undefined) throw this.failure.error;
    if (this.isOver) return false;
    reader.keep();
    let chunk: unknown;
    try {
      const { done = false, value } = await this.chunks.next();
      this.isOver ||= done;
      chunk = value;
    } catch (error) {
      // Cancelling a Node stream fails the read that was waiting.
      if (this.isOver) return false;
      // Tokens that wait only for the encoding are complete, so they come before the error.
      this.isOver = true;
      this.failure = { error };
      reader.settleEncoding();
      return true;
    }
    if (this.isOver) reader.close();
    else reader.write(chunk as Input);
    return true;
  }

  /** Lets go of the kernel, and cancels the source unless it has ended. */
  async stop(): Promise<void> {
    this.reader.scanner.release();
    this.reader.scanner.failure = undefined;
    this.failure = undefined;
    const cancelled = this.isOver ? undefined : this.chunks.cancel();
    this.isOver = true;
    // The caller has what it wanted, or an error of its own that this one must not replace.
    if (cancelled !== undefined) await cancelled.catch(() => {});
    this.chunks.unlock?.();
  }

  /** Reads the source to its end, and calls `drain` whenever the reader has more. */
  async readAll(drain: (reader: Reader) => void | Promise<void>): Promise<void> {
    try {
      while (await this.pull()) await drain(this.reader);
    } finally {
      await this.stop();
    }
  }
}

/** As in Fetch: the first charset of a type counts, and of repeated headers the last. */
function charsetOf(contentType: string): string | undefined {
  let label: string | undefined;
  let isTaken = false;
  for (const [, comma, quoted, bare] of contentType.matchAll(CONTENT_TYPE_PART)) {
    if (comma !== undefined) isTaken = false;
    if (isTaken || !(quoted || bare)) continue;
    label = quoted || bare;
    isTaken = true;
  }
  return label;
}

function isResponse(source: Source): source is Response {
  return typeof (source as Response | undefined)?.headers?.get === 'function' && 'body' in source;
}

function chunksOf(source: unknown): Chunks {
  const members = Object(source);
  // Safari's web streams are not async iterable.
  if (typeof members.getReader === 'function') {
    const reader = (source as ReadableStream).getReader();
    return {
      next: () => reader.read(),
      cancel: () => reader.cancel(),
      unlock: () => reader.releaseLock(),
    };
  }
  if (typeof members[Symbol.asyncIterator] === 'function') {
    const iterator = (source as AsyncIterable<unknown>)[Symbol.asyncIterator]();
    return {
      next: () => iterator.next(),
      async cancel(): Promise<void> {
        // A Node stream's iterator destroys it only if it has begun and is not waiting.
        if (typeof members.pipe === 'function') members.destroy?.();
        await iterator.return?.();
      },
    };
  }
  if (typeof members.stream === 'function') return chunksOf(members.stream());
  throw wrongArgument('the source', 'a Response, a Blob, a stream or an async iterable', source);
}
