import { cut, streamOf, toArray } from './chunks.js';

export async function rewriteInChunks(rewriter, input, sizes) {
  return Buffer.concat(await toArray(rewriter.transform(streamOf(cut(input, sizes)))));
}

/** Broken SVG, MathML or frames, beside a table part or what Chromium reads in its own way. */
export const MAY_BE_AMBIGUOUS =
  /^(?=.*(?:<(?:t[bdfhr]|col|caption|search|template|foreignObject|clipPath|\w+Gradient|textPath|fe\w)|\sis\b)).*(?:<svg|<math|frameset)/is;
