import { readUnits } from '#text-transfer';
import { sliceOf, viewOf } from '../built-ins.js';
import { ByteQueue } from '../input/bytes.js';

/** Making a string of so many bytes costs as much as making two short ones. */
const BLOCK = 4096;
const HIGH_BITS = 0x80808080 | 0;

/** The bytes from `start` to `end`, by their offsets in the document. */
export class HeldBytes {
  start = 0;
  end = 0;
  private readonly queue = new ByteQueue();
  /** The bytes that were last read from, as a string and for testing four at a time. */
  private block = '';
  private blockStart = 0;
  private blockWords: DataView | undefined = undefined;

  push(chunk: Uint8Array): void {
    this.queue.push(chunk);
    this.block = '';
    this.end += chunk.length;
  }

  keep(): void {
    this.queue.keep();
    this.block = '';
  }

  /** Past the end it is undefined. */
  at(offset: number): number {
    return this.queue.bytes[this.queue.start + offset - this.start];
  }

  view(start: number, end: number): Uint8Array {
    return viewOf(this.queue.bytes, this.queue.start + start - this.start, end - start);
  }

  /** Undefined unless the span is ASCII. */
  readAscii(start: number, end: number): string | undefined {
    if (start === end) return '';
    if (start < this.blockStart || end > this.blockStart + this.block.length) {
      const bytes = this.view(start, Math.max(end, Math.min(start + BLOCK, this.end)));
      this.block = readUnits(bytes);
      this.blockStart = start;
      this.blockWords = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    }
    const from = start - this.blockStart;
    const to = end - this.blockStart;
    return isAscii(this.blockWords as DataView, from, to)
      ? sliceOf(this.block, from, to)
      : undefined;
  }

  dropBefore(offset: number): void {
    this.queue.start += offset - this.start;
    this.start = offset;
  }
}

function isAscii(bytes: DataView, start: number, end: number): boolean {
  let bits = 0;
  let at = start;
  for (; at + 4 <= end; at += 4) bits |= bytes.getInt32(at, true);
  for (; at < end; at++) bits |= bytes.getUint8(at);
  return (bits & HIGH_BITS) === 0;
}
