// Buffer copies UTF-16 and Latin-1 as they are, at over 10 GB/s.

import type { TextTransfer } from './exports.js';

export function createTextTransfer(buffer: ArrayBuffer): TextTransfer {
  const memory = Buffer.from(buffer);
  return {
    writeUtf16: (text, address) => memory.write(text, address, 'utf16le'),
    readAscii: (address, length) => memory.toString('latin1', address, address + length),
    readUtf16: (address, length) => memory.toString('utf16le', address, address + 2 * length),
  };
}

/** A unit for each byte, which is its character if the byte is ASCII. */
export function readUnits(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}
