// lol-html in WebAssembly. A rewriter serves one page only. It decodes no references.

import { HTMLRewriter } from 'html-rewriter-wasm';
import { asBytes, cut, inFormOf, SMALL_CHUNK, streamOf } from '../work/input.js';
import { ASYNC_PROGRAM, PROGRAMS, type Program, resultOf } from '../work/programs.js';
import type { Jobs, Work } from '../work/types.js';

type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

async function run({ rules, collect }: Program, chunks: Chunks): Promise<Uint8Array[]> {
  const output: Uint8Array[] = [];
  const rewriter = new HTMLRewriter(collect ? () => {} : (chunk) => output.push(chunk));
  try {
    for (const [selector, handlers] of rules) rewriter.on(selector, handlers);
    for await (const chunk of chunks) await rewriter.write(chunk);
    await rewriter.end();
  } finally {
    rewriter.free();
  }
  return output;
}

function onWholePages(program: Program): Work {
  return async (html) => {
    const output = Buffer.concat(await run(program, [asBytes(html)]));
    return resultOf(program, inFormOf(html, output));
  };
}

export const jobs: Jobs = {
  ...Object.fromEntries(Object.entries(PROGRAMS).map(([job, each]) => [job, onWholePages(each)])),
  asyncHandlers: (html) => run(ASYNC_PROGRAM, [asBytes(html)]),
  smallChunks: (html) => run(PROGRAMS.rewriteLinks, streamOf(cut(asBytes(html), SMALL_CHUNK))),
};
