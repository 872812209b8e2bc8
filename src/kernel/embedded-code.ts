import { BYTES_BY_RANK, KERNEL_TEXT } from '../generated/kernel.js';
import { Spelling } from './spelling.js';

export function embeddedCode(): Uint8Array<ArrayBuffer> {
  // It is decoded in place, since no byte takes less than a character.
  const code = new TextEncoder().encode(KERNEL_TEXT);
  const bytes = BYTES_BY_RANK;
  let length = 0;
  for (let index = 0, end = code.length; index < end; ) {
    let rank = code[index++] - Spelling.Zero;
    if (rank >= Spelling.Singles) {
      rank = (rank - Spelling.Singles + 1) * Spelling.Singles + code[index++] - Spelling.Zero;
    }
    code[length++] = bytes[rank];
  }
  return code.slice(0, length);
}
