// The rewriter's jobs, for a class with the whole interface of Cloudflare's: taglex's or Bun's.

import { asBytes, cut, SMALL_CHUNK, streamOf } from './input.js';
import { ASYNC_PROGRAM, type Handlers, PROGRAMS, type Program, resultOf } from './programs.js';
import type { Html, Jobs, Work } from './types.js';

export interface Rewriter {
  on(selector: string, handlers: Handlers): unknown;
  transform(input: Response): Response;
  transform(input: string): string;
  /** Bun gives an ArrayBuffer. */
  transform(input: Uint8Array): Uint8Array | ArrayBuffer;
}

function transformWhole(rewriter: Rewriter, html: Html): Html {
  if (typeof html === 'string') return rewriter.transform(html);
  const output = rewriter.transform(html);
  return output instanceof Uint8Array ? output : new Uint8Array(output);
}

async function transformBody(rewriter: Rewriter, body: BodyInit): Promise<Uint8Array[]> {
  const chunks = [];
  for await (const chunk of rewriter.transform(new Response(body)).body ?? []) chunks.push(chunk);
  return chunks;
}

export function rewriterJobs(HTMLRewriter: new () => Rewriter): Jobs {
  /** One rewriter serves every page, so that no contender compiles its selectors twice. */
  function compile({ rules }: Program): Rewriter {
    const rewriter = new HTMLRewriter();
    for (const [selector, handlers] of rules) rewriter.on(selector, handlers);
    return rewriter;
  }

  function onWholePages(program: Program): Work {
    const rewriter = compile(program);
    return (html) => resultOf(program, transformWhole(rewriter, html));
  }

  const waiting = compile(ASYNC_PROGRAM);
  const streaming = compile(PROGRAMS.rewriteLinks);
  return {
    ...Object.fromEntries(Object.entries(PROGRAMS).map(([job, each]) => [job, onWholePages(each)])),
    asyncHandlers: (html) => transformBody(waiting, html as BodyInit),
    smallChunks: (html) => transformBody(streaming, streamOf(cut(asBytes(html), SMALL_CHUNK))),
  };
}
