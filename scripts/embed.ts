// Spells the kernel as printable ASCII, which src/kernel/embedded-code.ts reads back. The frequent
// bytes take one character and the others two. That compresses as well as the bytes themselves, where
// escapes cost a fifth more and Base64 two fifths.

import { Spelling } from '../src/kernel/spelling.js';

export function spellKernel(code: Uint8Array): { text: string; frequentBytes: number[] } {
  const counts = new Array<number>(256).fill(0);
  for (const byte of code) counts[byte]++;
  const frequentBytes = [...counts.keys()]
    .sort((first, second) => counts[second] - counts[first])
    .slice(0, Spelling.Singles);
  const digitsOf = (byte: number): number[] =>
    frequentBytes.includes(byte)
      ? [frequentBytes.indexOf(byte)]
      : [Spelling.Singles + Math.floor(byte / Spelling.Singles), byte % Spelling.Singles];
  const spell = (byte: number): string =>
    String.fromCharCode(...digitsOf(byte).map((digit) => Spelling.Zero + digit));
  return { text: Array.from(code, spell).join(''), frequentBytes };
}
