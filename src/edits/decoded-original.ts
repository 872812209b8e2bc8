import { unitAt } from '../built-ins.js';
import { isUtf16 } from '../input/decoder.js';
import { ByteBuilder } from './byte-builder.js';
import type { EditList, Escape } from './edit-list.js';
import { encodeInto } from './encode.js';
import type { HeldBytes } from './held-bytes.js';
import { Iso2022JpWriter } from './iso-2022-jp.js';
import type { Locator, Original } from './original.js';
import type { TextOriginal } from './text-original.js';

/** Goes through the held bytes, to positions in their text. */
interface Writer {
  copyTo(position: number, output: ByteBuilder): void;
  skipTo(position: number): void;
  write(text: string, escapeLacking: Escape, output: ByteBuilder): void;
}

/** Bytes that had to be decoded to be read. */
export class DecodedOriginal implements Original {
  private readonly text: TextOriginal;
  private readonly writer: Writer;

  constructor(held: HeldBytes, text: TextOriginal, encoding: string) {
    this.text = text;
    if (encoding === 'iso-2022-jp') this.writer = new Iso2022JpWriter(held);
    else this.writer = isUtf16(encoding) ? utf16Writer(held, encoding) : voidWriter(held);
  }

  read(start: number, end: number): string {
    return this.text.read(start, end);
  }

  unitAt(position: number): number {
    return this.text.unitAt(position);
  }

  locator(start: number): Locator {
    return this.text.locator(start);
  }

  apply(edits: EditList, end: number): Uint8Array {
    const { writer } = this;
    const output = new ByteBuilder();
    for (let index = 0; index < edits.length; index++) {
      writer.copyTo(edits.starts[index], output);
      writer.write(edits.texts[index], edits.escapeAt(index), output);
      writer.skipTo(edits.ends[index]);
    }
    writer.copyTo(end, output);
    this.text.dropBefore(end);
    return output.bytes.slice();
  }
}

function moverBy(held: HeldBytes, offsetOf: (position: number) => number): Omit<Writer, 'write'> {
  const skipTo = (position: number): void => held.dropBefore(offsetOf(position));
  return {
    skipTo,
    copyTo(position: number, output: ByteBuilder): void {
      output.add(held.view(held.start, offsetOf(position)));
      skipTo(position);
    },
  };
}

function utf16Writer(held: HeldBytes, encoding: string): Writer {
  const firstShift = encoding === 'utf-16be' ? 8 : 0;
  return {
    ...moverBy(held, (position) => Math.min(2 * position, held.end)),
    write(text: string, _: Escape, output: ByteBuilder): void {
      for (let index = 0; index < text.length; index++) {
        output.addByte(unitAt(text, index) >> firstShift);
        output.addByte(unitAt(text, index) >> (8 - firstShift));
      }
    },
  };
}

/** For the "replacement" encoding, in which any bytes are one U+FFFD. */
function voidWriter(held: HeldBytes): Writer {
  return {
    ...moverBy(held, (position) => (position === 0 ? 0 : held.end)),
    write: (text, escapeLacking, output) => encodeInto(output, text, 'utf-8', escapeLacking),
  };
}
