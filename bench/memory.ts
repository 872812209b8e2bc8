// Resident memory while 2 GB stream through the cursor, and after one 100 MB token.
// Usage: node --expose-gc dist-bench/bench/memory.js

import { Tokenizer } from 'taglex';
import { INPUTS } from './inputs.js';
import { settledMemory } from './settled-memory.js';
import { cut, LARGE_CHUNK } from './work/input.js';

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(0)} MB`;
const settledResident = async (): Promise<number> => (await settledMemory()).rss;

// A part of the pages, so that the input itself takes little of the memory.
const pages = Buffer.concat(INPUTS.pages.read().slice(0, 30));
const tokenizer = Tokenizer.incremental({ encoding: 'utf-8' });
let peak = await settledResident();
let tokens = 0;

function feed(chunk: Uint8Array): void {
  tokenizer.write(chunk);
  while (tokenizer.next())
    tokens += tokenizer.type === 'text' ? Math.sign(tokenizer.data.length) : 1;
}

for (let fed = 0; fed < 2e9; fed += pages.length) {
  for (const chunk of cut(pages, LARGE_CHUNK)) feed(chunk);
  peak = Math.max(peak, process.memoryUsage.rss());
}
console.log(`2 GB through the cursor (${tokens} tokens): at most ${megabytes(peak)} resident`);

const before = await settledResident();
const filler = Buffer.alloc(LARGE_CHUNK, 'x');
for (let fed = 0; fed < 100e6; fed += LARGE_CHUNK) feed(filler);
feed(Buffer.from('<p>'));
const during = process.memoryUsage.rss();
console.log(
  `One 100 MB token: ${[before, during, await settledResident()].map(megabytes).join(', then ')} resident`,
);
tokenizer.close();
