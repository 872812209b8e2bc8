import { viewOf } from '../built-ins.js';
import { ByteQueue } from '../input/bytes.js';

/** The bytes from `start` to `end`, by their offsets in the document. */
export class HeldBytes {
  start = 0;
  end = 0;
  private readonly queue = new ByteQueue();

  push(chunk: Uint8Array): void {
    this.queue.push(chunk);
    this.end += chunk.length;
  }

  keep(): void {
    this.queue.keep();
  }

  /** Past the end it is undefined. */
  at(offset: number): number {
    return this.queue.bytes[this.queue.start + offset - this.start];
  }

  view(start: number, end: number): Uint8Array {
    return viewOf(this.queue.bytes, this.queue.start + start - this.start, end - start);
  }

  dropBefore(offset: number): void {
    this.queue.start += offset - this.start;
    this.start = offset;
  }
}
