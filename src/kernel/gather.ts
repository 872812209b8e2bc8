// Joins runs of bytes. In JavaScript each copy needs a view, which costs more than a short run does,
// so short runs pass through the kernel's scratch space, a block at a time.

import { Area } from '../../assembly/layout.js';
import { viewOf } from '../built-ins.js';
import { type Kernel, sharedKernel } from './instance.js';

const LONG_RUN = 1024;
const BLOCK = 8 * LONG_RUN;

/** The three parts of the scratch space. */
const ORIGINAL = Area.NarrowOut;
const ADDED = ORIGINAL + BLOCK;
const OUTPUT = ADDED + BLOCK;

/** Bytes of which those from `start` to `end` are in the scratch space too. */
class Supply {
  readonly bytes: Uint8Array;
  readonly address: number;
  start = 0;
  end = 0;

  constructor(bytes: Uint8Array, address: number) {
    this.bytes = bytes;
    this.address = address;
  }
}

class Joiner {
  private readonly kernel: Kernel = sharedKernel();
  private readonly output: Uint8Array;
  private written = 0;
  private address: number = OUTPUT;

  constructor(length: number) {
    this.output = new Uint8Array(length);
  }

  /** The runs of one supply must come in order. */
  add(supply: Supply, start: number, length: number): void {
    if (length >= LONG_RUN) {
      this.flush();
      this.write(supply.bytes, start, length);
      return;
    }
    if (this.address + length > Area.Reports) this.flush();
    if (start + length > supply.end) this.stage(supply, start);
    this.kernel.exports.copyBytes(this.address, supply.address + start - supply.start, length);
    this.address += length;
  }

  finish(): Uint8Array {
    this.flush();
    return this.output;
  }

  private stage(supply: Supply, start: number): void {
    supply.start = start;
    supply.end = Math.min(start + BLOCK, supply.bytes.length);
    this.kernel.views.bytes.set(viewOf(supply.bytes, start, supply.end - start), supply.address);
  }

  private flush(): void {
    if (this.address === OUTPUT) return;
    this.write(this.kernel.views.bytes, OUTPUT, this.address - OUTPUT);
    this.address = OUTPUT;
  }

  private write(bytes: Uint8Array, start: number, length: number): void {
    this.output.set(viewOf(bytes, start, length), this.written);
    this.written += length;
  }
}

/**
 * A copy of `original`, which starts at the offset `origin`, in which each span is replaced by the
 * next so many of `added` as `lengths` says.
 */
export function gather(
  original: Uint8Array,
  origin: number,
  { starts, ends }: { starts: number[]; ends: number[] },
  added: Uint8Array,
  lengths: number[],
): Uint8Array {
  let total = original.length + added.length;
  for (let index = 0; index < starts.length; index++) total -= ends[index] - starts[index];
  const joiner = new Joiner(total);
  const kept = new Supply(original, ORIGINAL);
  const fresh = new Supply(added, ADDED);
  let copied = 0;
  for (let index = 0, used = 0; index < starts.length; used += lengths[index++]) {
    joiner.add(kept, copied, starts[index] - origin - copied);
    joiner.add(fresh, used, lengths[index]);
    copied = ends[index] - origin;
  }
  joiner.add(kept, copied, original.length - copied);
  return joiner.finish();
}
