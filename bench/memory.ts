// Resident memory while 2 GB stream through the cursor, and after one 100 MB token.
// Run with --expose-gc.

import { Tokenizer } from 'taglex';
import { INPUTS } from './inputs.js';

const CHUNK_SIZE = 64 * 1024;

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;

async function settledMemory() {
  for (let turn = 0; turn < 5; turn++) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return process.memoryUsage.rss();
}

// A part of the pages, so that the input itself takes little of the memory.
const pages = Buffer.concat(INPUTS.pages.read().slice(0, 30));
const tokenizer = Tokenizer.incremental({ encoding: 'utf-8' });
let peak = await settledMemory();
let tokens = 0;

function feed(chunk) {
  tokenizer.write(chunk);
  while (tokenizer.next())
    tokens += tokenizer.type === 'text' ? Math.sign(tokenizer.data.length) : 1;
}

for (let fed = 0; fed < 2e9; fed += pages.length) {
  for (let start = 0; start < pages.length; start += CHUNK_SIZE)
    feed(pages.subarray(start, start + CHUNK_SIZE));
  peak = Math.max(peak, process.memoryUsage.rss());
}
console.log(`2 GB through the cursor (${tokens} tokens): at most ${megabytes(peak)} resident`);

const before = await settledMemory();
const filler = Buffer.alloc(CHUNK_SIZE, 'x');
for (let fed = 0; fed < 100e6; fed += CHUNK_SIZE) feed(filler);
feed(Buffer.from('<p>'));
const during = process.memoryUsage.rss();
console.log(
  `One 100 MB token: ${[before, during, await settledMemory()].map(megabytes).join(', then ')} resident`,
);
tokenizer.close();
