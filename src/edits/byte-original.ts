import { type ByteUnitLoader, createDecoder } from '../input/byte-units.js';
import { ByteBuilder } from './byte-builder.js';
import type { EditList } from './edit-list.js';
import { encodeInto } from './encode.js';
import type { HeldBytes } from './held-bytes.js';
import type { Locator, Original } from './original.js';

/** The most bytes that a decoder holds back, and one more. */
const LONGEST_CHARACTER = 4;

/** Bytes that were loaded one to a unit. Without a loader, all that is read of them is ASCII. */
export class ByteOriginal implements Original {
  private readonly held: HeldBytes;
  private readonly encoding: string;
  private readonly loader: ByteUnitLoader | undefined;

  constructor(held: HeldBytes, encoding: string, loader: ByteUnitLoader | undefined) {
    this.held = held;
    this.encoding = encoding;
    this.loader = loader;
  }

  read(start: number, end: number): string {
    return (this.loader ?? createDecoder(this.encoding)).decode(this.held.view(start, end));
  }

  locator(start: number): Locator {
    const decoder = createDecoder(this.encoding);
    let position = start;
    let decoded = 0;
    return (offset) => {
      while (decoded < offset && position < this.held.end) {
        const step = Math.max(offset - decoded - LONGEST_CHARACTER, 1);
        decoded += decoder.decode(this.held.view(position, position + step), {
          stream: true,
        }).length;
        position += step;
      }
      // It takes the ASCII after an unfinished character to show that it is one.
      return position - Math.max(decoded - offset, 0);
    };
  }

  apply(edits: EditList, end: number): Uint8Array {
    const { held } = this;
    const output = new ByteBuilder();
    const stop = Math.min(end, held.end);
    let copied = held.start;
    for (let index = 0; index < edits.length; index++) {
      output.add(held.view(copied, edits.starts[index]));
      encodeInto(output, edits.texts[index], this.encoding, edits.escapeAt(index));
      copied = edits.ends[index];
    }
    output.add(held.view(copied, stop));
    held.dropBefore(stop);
    return output.bytes.slice();
  }
}
