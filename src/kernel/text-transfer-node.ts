// Buffer copies UTF-16 and Latin-1 as they are, at over 10 GB/s.

import { Area } from '../../assembly/layout.js';
import type { KernelExports, TextTransfer } from './exports.js';

export function createTextTransfer(exports: KernelExports): TextTransfer {
  const memory = Buffer.from(exports.memory.buffer);
  return {
    load(text: string, end: number): number {
      memory.write(text, Area.Wide + 2 * end, 'utf16le');
      exports.loadUtf16(text.length);
      return text.length;
    },
    readAscii: (address, length) => memory.toString('latin1', address, address + length),
    readUtf16: (address, length) => memory.toString('utf16le', address, address + 2 * length),
  };
}
