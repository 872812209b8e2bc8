import { viewOf } from '../built-ins.js';
import { NO_BYTES } from '../input/bytes.js';

export class ByteBuilder {
  length = 0;
  private store = NO_BYTES;

  /** What has been added, in place. */
  get bytes(): Uint8Array {
    return viewOf(this.store, 0, this.length);
  }

  /** Room for so many more bytes. The caller adds to `length` as many as it wrote there. */
  reserve(count: number): Uint8Array {
    this.makeRoom(count);
    return viewOf(this.store, this.length, count);
  }

  addByte(byte: number): void {
    this.makeRoom(1);
    this.store[this.length++] = byte;
  }

  add(bytes: ArrayLike<number>): void {
    this.makeRoom(bytes.length);
    this.store.set(bytes, this.length);
    this.length += bytes.length;
  }

  private makeRoom(count: number): void {
    if (this.length + count <= this.store.length) return;
    const { bytes } = this;
    this.store = new Uint8Array(2 * this.length + count);
    this.store.set(bytes);
  }
}
