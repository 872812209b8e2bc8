// Without Buffer, the quickest way is through TextEncoder and TextDecoder. Both would replace a lone
// surrogate, so text that has one goes unit by unit.

import { Area, Limit } from '../../assembly/layout.js';
import type { KernelExports, TextTransfer } from './exports.js';

export function createTextTransfer(exports: KernelExports): TextTransfer {
  const { buffer } = exports.memory;
  const encoder = new TextEncoder();
  const utf8 = new TextDecoder();
  const utf16 = new TextDecoder('utf-16le', { fatal: true, ignoreBOM: true });
  return {
    load(text: string, end: number): number {
      if (text.isWellFormed()) {
        const target = new Uint8Array(buffer, Area.Narrow + end, Limit.Load);
        const { read, written } = encoder.encodeInto(text, target);
        if (read === written) exports.loadPlainBytes(written);
        else exports.loadUtf8(written, false);
        return read;
      }
      const units = new Uint16Array(buffer, Area.Wide + 2 * end, text.length);
      for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
      exports.loadUtf16(text.length);
      return text.length;
    },
    readAscii: (address, length) => utf8.decode(new Uint8Array(buffer, address, length)),
    readUtf16(address: number, length: number): string {
      const units = new Uint16Array(buffer, address, length);
      try {
        return utf16.decode(units);
      } catch {
        return String.fromCharCode(...units);
      }
    },
  };
}
