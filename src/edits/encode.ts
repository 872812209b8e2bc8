// Text into the bytes of an encoding that is a superset of ASCII.

import { unitAt, viewOf } from '../built-ins.js';
import { bytesOfSequence, FIRST_NON_ASCII, sequenceOf } from '../input/sequences.js';
import type { ByteBuilder } from './byte-builder.js';

/** Spells a code point in ASCII, or throws where nothing can. */
export type Escape = (codePoint: number) => string;

const MAX_UTF_8_PER_UNIT = 3;
/** Up to this length, a loop is quicker than a call to the encoder. */
const SHORT_TEXT = 32;
export const LONGEST_ASCII = 256 * 1024;

let utf8: TextEncoder | undefined;
let asciiStore: Uint8Array | undefined;

/** The bytes of a text up to `LONGEST_ASCII`, if it is ASCII. The next call overwrites them. */
export function encodeAscii(text: string): Uint8Array | undefined {
  utf8 ??= new TextEncoder();
  asciiStore ??= new Uint8Array(LONGEST_ASCII);
  const { read, written } = utf8.encodeInto(text, asciiStore);
  return read === text.length && written === read ? viewOf(asciiStore, 0, written) : undefined;
}

export function encodeInto(
  output: ByteBuilder,
  text: string,
  encoding: string,
  escapeLacking: Escape,
): void {
  const isUtf8 = encoding === 'utf-8';
  if (isUtf8 && text.length > SHORT_TEXT) {
    addUtf8(output, text);
    return;
  }
  for (let index = 0; index < text.length; index++) {
    const unit = unitAt(text, index);
    if (unit < FIRST_NON_ASCII) {
      output.addByte(unit);
    } else if (isUtf8) {
      addUtf8(output, text.slice(index));
      return;
    } else {
      const code = text.codePointAt(index) as number;
      if (code !== unit) index++;
      const sequence = sequenceOf(code, encoding);
      if (sequence === undefined) encodeInto(output, escapeLacking(code), encoding, escapeLacking);
      else for (const byte of bytesOfSequence(sequence)) output.addByte(byte);
    }
  }
}

function addUtf8(output: ByteBuilder, text: string): void {
  utf8 ??= new TextEncoder();
  const { written } = utf8.encodeInto(text, output.reserve(MAX_UTF_8_PER_UNIT * text.length));
  output.length += written;
}
