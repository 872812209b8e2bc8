// Most pages are short, and a job can take its shortcut only on an input that it can read again. So
// where results come at the end anyway, a stream's chunks wait until it is known to be long.

import { viewOf } from '../built-ins.js';
import { NO_BYTES, toBytes } from './bytes.js';
import type { Input } from './types.js';

const LONGEST_GATHERED = 1024 * 1024;
const SMALLEST_STORE = 64 * 1024;

/** The pages of a new array cost more than the copy into it. */
let spare = NO_BYTES;

export class Gathering {
  private text = '';
  private store = NO_BYTES;
  /** Of the bytes. */
  private length = 0;

  get isEmpty(): boolean {
    return this.length === 0 && this.text === '';
  }

  /** It is good until `release`. */
  get whole(): Input {
    return this.length === 0 ? this.text : viewOf(this.store, 0, this.length);
  }

  /** Returns false for a chunk that is empty, too much, or of another kind than those before. */
  add(chunk: Input): boolean {
    const isText = typeof chunk === 'string';
    const { length } = isText ? chunk : toBytes(chunk);
    const total = this.length + this.text.length + length;
    if (length === 0 || total > LONGEST_GATHERED || (isText ? this.length > 0 : this.text !== ''))
      return false;
    if (isText) this.text += chunk;
    else this.addBytes(toBytes(chunk), total);
    return true;
  }

  release(): void {
    if (this.store.length > spare.length) spare = this.store;
    this.store = NO_BYTES;
    this.length = 0;
    this.text = '';
  }

  private addBytes(bytes: Uint8Array, total: number): void {
    if (this.store === NO_BYTES) [this.store, spare] = [spare, NO_BYTES];
    if (total > this.store.length) {
      const larger = new Uint8Array(Math.max(2 ** Math.ceil(Math.log2(total)), SMALLEST_STORE));
      larger.set(viewOf(this.store, 0, this.length));
      this.store = larger;
    }
    this.store.set(bytes, this.length);
    this.length = total;
  }
}
