import { Spelling } from './spelling.js';

/** As scripts/embed.ts makes it. */
export interface SpelledCode {
  readonly text: string;
  readonly frequentBytes: readonly number[];
}

export function readCode({ text, frequentBytes: bytes }: SpelledCode): Uint8Array<ArrayBuffer> {
  // It is decoded in place, since no byte takes less than a character.
  const code = new TextEncoder().encode(text);
  let length = 0;
  for (let index = 0, end = code.length; index < end;) {
    const digit = code[index++] - Spelling.Zero;
    code[length++] =
      digit < Spelling.Singles
        ? bytes[digit]
        : (digit - Spelling.Singles) * Spelling.Singles + code[index++] - Spelling.Zero;
  }
  return code.slice(0, length);
}
