import { type ByteUnitLoader, createDecoder } from '../input/byte-units.js';
import { gather } from '../kernel/gather.js';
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
    const { held } = this;
    return (
      held.readAscii(start, end) ?? (this.loader as ByteUnitLoader).decode(held.view(start, end))
    );
  }

  unitAt(position: number): number {
    return this.held.at(position);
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
    const stop = Math.min(end, held.end);
    const { bytes, lengths } = encodeAll(edits, this.encoding);
    const output = gather(held.view(held.start, stop), held.start, edits, bytes, lengths);
    held.dropBefore(stop);
    return output;
  }
}

/** The new texts side by side, and the length of each. */
function encodeAll(edits: EditList, encoding: string): { bytes: Uint8Array; lengths: number[] } {
  const { texts } = edits;
  const ascii = edits.asAscii();
  if (ascii !== undefined) return { bytes: ascii, lengths: edits.lengths };
  const lengths: number[] = [];
  const output = new ByteBuilder();
  for (let index = 0; index < texts.length; index++) {
    const { length } = output;
    encodeInto(output, texts[index], encoding, edits.escapeAt(index));
    lengths[index] = output.length - length;
  }
  return { bytes: output.bytes, lengths };
}
