// Spells the kernel as printable ASCII, which src/kernel/embedded-code.ts reads back. The frequent
// bytes take one character and the others two. That compresses as well as the bytes themselves, where
// escapes cost a fifth more and Base64 two fifths.

import { Spelling } from '../src/kernel/spelling.js';

export function spellKernel(code: Uint8Array): { text: string; bytesByRank: number[] } {
  const counts = new Array<number>(256).fill(0);
  for (const byte of code) counts[byte]++;
  const bytesByRank = [...counts.keys()].sort((first, second) => counts[second] - counts[first]);
  const digitsOf = (rank: number): number[] =>
    rank < Spelling.Singles
      ? [rank]
      : [Spelling.Singles + Math.floor(rank / Spelling.Singles) - 1, rank % Spelling.Singles];
  const spell = (byte: number): string =>
    String.fromCharCode(
      ...digitsOf(bytesByRank.indexOf(byte)).map((digit) => Spelling.Zero + digit),
    );
  return { text: Array.from(code, spell).join(''), bytesByRank };
}
