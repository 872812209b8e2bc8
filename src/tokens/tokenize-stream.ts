import { resolveOptions } from '../input/options.js';
import { SourceReader } from '../input/stream.js';
import type { Options, Source } from '../input/types.js';
import { readBatch } from './tokenize.js';
import type { Token } from './types.js';

type Result = IteratorResult<Token, undefined>;

/** The tokens of a document as it arrives. Leaving the loop early cancels the source. */
export function tokenizeStream(source: Source, options?: Options): AsyncIterableIterator<Token> {
  return new TokenStream(new SourceReader(source, resolveOptions(options)));
}

/** Written out because an async generator costs three promises for each token, and this one. */
class TokenStream implements AsyncIterableIterator<Token> {
  readonly #source: SourceReader;
  #batch: Token[] = [];
  #index = 0;
  /** Calls to `next` that wait for input, and the last of them, which a further one waits behind. */
  #waiting = 0;
  #lastWaiting: Promise<unknown> = Promise.resolve();

  constructor(source: SourceReader) {
    this.#source = source;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<Result> {
    if (this.#waiting === 0 && this.#index < this.#batch.length) {
      return Promise.resolve({ done: false, value: this.#batch[this.#index++] });
    }
    this.#waiting++;
    const waitForToken = (): Promise<Result> => this.#waitForToken();
    const result = this.#lastWaiting.then(waitForToken, waitForToken);
    this.#lastWaiting = result;
    return result;
  }

  async return(): Promise<Result> {
    this.#batch = [];
    await this.#source.stop();
    return { done: true, value: undefined };
  }

  async throw(error: unknown): Promise<Result> {
    await this.return();
    throw error;
  }

  async #waitForToken(): Promise<Result> {
    const { reader } = this.#source;
    try {
      while (this.#index >= this.#batch.length) {
        this.#batch = [];
        this.#index = 0;
        if (reader.advance()) {
          this.#batch = readBatch(reader.batch);
          reader.scanner.retire();
        } else if (!(await this.#source.pull())) {
          return await this.return();
        }
      }
      return { done: false, value: this.#batch[this.#index++] };
    } catch (error) {
      return await this.throw(error);
    } finally {
      this.#waiting--;
    }
  }
}
