// Edits a document that was read in the ordinary way, so that spans are offsets in its decoded text.

import { hasByteUnits } from '../input/byte-units.js';
import { toBytes } from '../input/bytes.js';
import type { Reader } from '../input/reader.js';
import type { Input } from '../input/types.js';
import { ByteOriginal } from './byte-original.js';
import { DecodedOriginal } from './decoded-original.js';
import type { EditList } from './edit-list.js';
import { HeldBytes } from './held-bytes.js';
import { END, type Locator } from './original.js';
import { TextOriginal } from './text-original.js';

const STRIDE = 16;
const HIGH_BITS = 0x80808080 | 0;

/** `reader` has read all of `input`. Each end of a span must have an ASCII character on one side. */
export function spliceWhole(input: Input, reader: Reader, edits: EditList): string | Uint8Array {
  const text = new TextOriginal();
  if (typeof input === 'string') {
    text.push(input);
    return text.apply(edits, END);
  }
  const bytes = toBytes(input);
  const held = new HeldBytes();
  held.push(bytes);
  const encoding = reader.settleEncoding();
  if (!hasByteUnits(encoding)) return new DecodedOriginal(held, text, encoding).apply(edits, END);
  const original = new ByteOriginal(held, encoding, undefined);
  const { progress, sawInvalidBytes } = reader.scanner;
  if (progress !== bytes.length) {
    const isValidUtf8 = encoding === 'utf-8' && !sawInvalidBytes;
    relocate(edits, isValidUtf8 ? utf8Locator(bytes) : original.locator(0));
  }
  return original.apply(edits, END);
}

function relocate({ starts, ends }: EditList, locate: Locator): void {
  for (let index = 0; index < starts.length; index++) {
    starts[index] = locate(starts[index]);
    ends[index] = locate(ends[index]);
  }
}

/** Valid UTF-8 can be counted, which spares a call to a decoder for each offset. */
function utf8Locator(bytes: Uint8Array): Locator {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let reached = 0;
  /** How many more bytes than units lie before `reached`. */
  let surplus = 0;
  return (offset: number): number => {
    let position = reached;
    let end = offset + surplus;
    while (position < end) {
      if (position + STRIDE <= bytes.length && isAsciiStride(view, position)) {
        position = Math.min(position + STRIDE, end);
        continue;
      }
      for (const stop = position + STRIDE; position < stop && position < end;) {
        // The count of leading ones is that of the bytes. Only four of them make two units.
        const length = Math.clz32(~(bytes[position] << 24)) || 1;
        position += length;
        end += Math.min(length - 1, 2);
      }
    }
    reached = position;
    surplus = end - offset;
    return position;
  };
}

function isAsciiStride(view: DataView, at: number): boolean {
  const front = view.getInt32(at, true) | view.getInt32(at + 4, true);
  return ((front | view.getInt32(at + 8, true) | view.getInt32(at + 12, true)) & HIGH_BITS) === 0;
}
