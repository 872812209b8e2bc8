import { FREQUENT_BYTES, KERNEL_TEXT } from '../generated/kernel.js';
import { Spelling } from './spelling.js';

export function embeddedCode(): Uint8Array<ArrayBuffer> {
  // It is decoded in place, since no byte takes less than a character.
  const code = new TextEncoder().encode(KERNEL_TEXT);
  const bytes = FREQUENT_BYTES;
  let length = 0;
  for (let index = 0, end = code.length; index < end; ) {
    const digit = code[index++] - Spelling.Zero;
    code[length++] =
      digit < Spelling.Singles
        ? bytes[digit]
        : (digit - Spelling.Singles) * Spelling.Singles + code[index++] - Spelling.Zero;
  }
  return code.slice(0, length);
}
