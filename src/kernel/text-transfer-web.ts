// Without Buffer, text goes in unit by unit: on pages with a character above U+00FF, Chromium's
// `encodeInto` takes half as long again. It comes out through TextDecoder.

import type { TextTransfer } from './exports.js';

/** Units that one turn of the copying loop takes, and may write past the end. */
const STRIDE = 8;
const PADDING = ' '.repeat(STRIDE);

function pairAt(text: string, index: number): number {
  return text.charCodeAt(index) | (text.charCodeAt(index + 1) << 16);
}

export function createTextTransfer(buffer: ArrayBuffer): TextTransfer {
  const memory = new DataView(buffer);
  const utf8 = new TextDecoder();
  const utf16 = new TextDecoder('utf-16le', { fatal: true, ignoreBOM: true });
  return {
    writeUtf16(text: string, address: number): void {
      // Joining makes one flat string, which V8 reads a third faster than a slice.
      const flat = [text, PADDING].join('');
      for (let at = 0, target = address, { length } = text; at < length; at += STRIDE) {
        memory.setInt32(target, pairAt(flat, at), true);
        memory.setInt32(target + 4, pairAt(flat, at + 2), true);
        memory.setInt32(target + 8, pairAt(flat, at + 4), true);
        memory.setInt32(target + 12, pairAt(flat, at + 6), true);
        target += 2 * STRIDE;
      }
    },
    readAscii: (address, length) => utf8.decode(new Uint8Array(buffer, address, length)),
    readUtf16(address: number, length: number): string {
      const units = new Uint16Array(buffer, address, length);
      try {
        return utf16.decode(units);
      } catch {
        // The decoder cannot give a lone surrogate.
        return String.fromCharCode(...units);
      }
    },
  };
}

let singleByte: TextDecoder | undefined;

/** A unit for each byte, which is its character if the byte is ASCII. */
export function readUnits(bytes: Uint8Array): string {
  singleByte ??= new TextDecoder('windows-1252');
  return singleByte.decode(bytes);
}
