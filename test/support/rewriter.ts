import { cut, streamOf, toArray } from './chunks.js';

export async function rewriteInChunks(rewriter, input, sizes) {
  return Buffer.concat(await toArray(rewriter.transform(streamOf(cut(input, sizes)))));
}
