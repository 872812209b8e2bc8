import { viewOf } from '../built-ins.js';
import { TaglexError } from '../errors.js';
import { NO_BYTES } from '../input/bytes.js';

/** The longest array of bytes that every engine can make. */
const MAX_BYTES = 2 ** 31 - 1;

function checkedLength(length: number): number {
  if (length <= MAX_BYTES) return length;
  throw new TaglexError('string-too-long', `The result has more than ${MAX_BYTES} bytes`);
}

/** Joins large arrays, and copies each once. */
export class ByteParts {
  private readonly parts: Uint8Array[] = [];
  private length = 0;

  add(part: Uint8Array): void {
    this.length = checkedLength(this.length + part.length);
    this.parts.push(part);
  }

  join(): Uint8Array {
    const joined = new Uint8Array(this.length);
    let offset = 0;
    for (const part of this.parts) {
      joined.set(part, offset);
      offset += part.length;
    }
    return joined;
  }
}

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
    const needed = checkedLength(this.length + count);
    this.store = new Uint8Array(Math.min(needed + this.length, MAX_BYTES));
    this.store.set(bytes);
  }
}
