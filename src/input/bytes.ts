import { viewOf } from '../built-ins.js';
import { wrongArgument } from '../errors.js';

export const NO_BYTES: Uint8Array = new Uint8Array(0);

/** Checks by tag as well, since test runners and frames hand over arrays of another realm. */
export function toBytes(
  input: unknown,
  expected = 'a string, a Uint8Array or an ArrayBuffer',
): Uint8Array {
  if (input instanceof Uint8Array) return input;
  const tag = Object.prototype.toString.call(input);
  if (tag === '[object Uint8Array]') return input as Uint8Array;
  if (tag === '[object ArrayBuffer]') return new Uint8Array(input as ArrayBuffer);
  throw wrongArgument('the input', expected, input);
}

/** A store above this size is given back once it is empty. */
const KEPT_CAPACITY = 256 * 1024;

/** Bytes that wait to be read. A chunk is read in place until `keep` is called. */
export class ByteQueue {
  /** What waits is `bytes` from `start` on. */
  bytes = NO_BYTES;
  start = 0;
  private store = NO_BYTES;

  get isEmpty(): boolean {
    return this.start === this.bytes.length;
  }

  push(chunk: Uint8Array): void {
    if (this.isEmpty) {
      this.bytes = chunk;
      this.start = 0;
      return;
    }
    if (!this.isStored || this.bytes.length + chunk.length > this.store.length) {
      this.moveToStore(2 * (this.bytes.length - this.start + chunk.length));
    }
    this.store.set(chunk, this.bytes.length);
    this.bytes = this.store.subarray(0, this.bytes.length + chunk.length);
  }

  /** Copies what still waits, so that the caller may reuse its buffer. */
  keep(): void {
    if (this.isEmpty) this.clear();
    else if (!this.isStored) this.moveToStore(this.bytes.length - this.start);
  }

  clear(): void {
    if (this.store.length > KEPT_CAPACITY) this.store = NO_BYTES;
    this.bytes = NO_BYTES;
    this.start = 0;
  }

  take(most: number): Uint8Array {
    const taken = viewOf(this.bytes, this.start, Math.min(most, this.bytes.length - this.start));
    this.start += taken.length;
    return taken;
  }

  private get isStored(): boolean {
    return this.bytes.buffer === this.store.buffer;
  }

  private moveToStore(capacity: number): void {
    const rest = this.take(this.bytes.length);
    if (this.store.length < capacity) this.store = new Uint8Array(capacity);
    this.store.set(rest);
    this.bytes = this.store.subarray(0, rest.length);
    this.start = 0;
  }
}
