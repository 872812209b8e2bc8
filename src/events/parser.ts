import { wrongArgument } from '../errors.js';
import { Reader } from '../input/reader.js';
import { SourceReader } from '../input/stream.js';
import type { Input, Source } from '../input/types.js';
import { ALL_EVENTS, Emitter } from './emitter.js';
import { type ParserOptions, resolveParserOptions } from './options.js';
import type { EventPosition, Handlers } from './types.js';

function requireHandlers(handlers: Handlers): Handlers {
  if (typeof handlers === 'object' && handlers !== null) return handlers;
  throw wrongArgument('the handlers', 'an object', handlers);
}

/** Tells `handlers` of a document's elements as it arrives, with the starts and ends that a browser implies. */
export class Parser implements EventPosition {
  readonly #handlers: Handlers;
  readonly #reader: Reader;
  readonly #emitter: Emitter;
  #isEmitting = false;
  #hasEnded = false;

  constructor(handlers: Handlers, options?: ParserOptions) {
    this.#handlers = requireHandlers(handlers);
    this.#reader = new Reader(resolveParserOptions(options), ALL_EVENTS);
    this.#emitter = new Emitter(handlers, this.#reader);
    handlers.onparserinit?.(this);
  }

  get startIndex(): number {
    return this.#emitter.startIndex;
  }

  get endIndex(): number {
    return this.#emitter.endIndex;
  }

  /** Adds a chunk, cut anywhere. Its buffer may be reused as soon as this returns. */
  write(chunk: Input): void {
    this.#reader.write(chunk);
    this.#emit();
  }

  end(chunk?: Input): void {
    const reader = this.#reader;
    if (!reader.hasInput) reader.setWhole(chunk ?? '');
    // Programs end a stream of bytes with '' too.
    else if (chunk !== undefined && chunk !== '') reader.write(chunk);
    reader.close();
    this.#emit();
  }

  #emit(): void {
    const reader = this.#reader;
    // What a handler writes is read once that handler has returned.
    if (this.#isEmitting) {
      reader.keep();
      return;
    }
    this.#isEmitting = true;
    try {
      this.#emitter.drain();
    } finally {
      this.#isEmitting = false;
      reader.keep();
    }
    if (!reader.isFinished || this.#hasEnded) return;
    this.#hasEnded = true;
    this.#handlers.onend?.();
  }
}

/** A handler's error cancels the source, and rejects the promise. */
export async function parseStream(
  source: Source,
  handlers: Handlers,
  options?: ParserOptions,
): Promise<void> {
  requireHandlers(handlers);
  const stream = new SourceReader(source, resolveParserOptions(options), ALL_EVENTS);
  let emitter: Emitter | undefined;
  await stream.readAll((reader) => {
    if (emitter === undefined) {
      emitter = new Emitter(handlers, reader);
      handlers.onparserinit?.(emitter);
    }
    emitter.drain();
  });
  handlers.onend?.();
}
