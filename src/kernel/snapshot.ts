// The state of a document that has made way for another.

import { Area, StateWord } from '../../assembly/layout.js';
import { viewOf } from '../built-ins.js';
import type { Kernel } from './instance.js';

/** Making a buffer takes longer than filling it, so the last one is kept for the next turn. */
let spare: Uint8Array | undefined;

export class Snapshot {
  /** The packed state, and then the heap. */
  private readonly bytes: Uint8Array;
  private readonly stateSize: number;
  private readonly heapSize: number;

  /** It must follow a slide. */
  constructor({ exports, views }: Kernel) {
    this.stateSize = exports.transferState(false);
    this.heapSize = views.state[StateWord.HeapTop] - Area.Heap;
    const size = this.stateSize + this.heapSize;
    this.bytes = spare !== undefined && spare.length >= size ? spare : new Uint8Array(size);
    spare = undefined;
    this.bytes.set(viewOf(views.bytes, Area.NarrowOut, this.stateSize));
    this.bytes.set(viewOf(views.bytes, Area.Heap, this.heapSize), this.stateSize);
  }

  /** Once only. */
  restore({ exports, views }: Kernel): void {
    const { bytes, stateSize } = this;
    views.bytes.set(viewOf(bytes, 0, stateSize), Area.NarrowOut);
    views.bytes.set(viewOf(bytes, stateSize, this.heapSize), Area.Heap);
    exports.transferState(true);
    spare = bytes;
  }
}
