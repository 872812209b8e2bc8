// The tokens that `parse` consumes, where a full tree chooses the text modes.

import { Scanner } from '../../dist/src/kernel/scanner.js';
import { readBatch } from '../../dist/src/tokens/tokenize.js';
import { parse, parseFragment } from '../../dist/src/tree/index.js';

export function consumedTokens(html, options) {
  const { scan } = Scanner.prototype;
  const tokens = [];
  Scanner.prototype.scan = function () {
    scan.call(this);
    if (this.length > 0) for (const token of readBatch(this)) tokens.push(token);
  };
  try {
    (options?.context === undefined ? parse : parseFragment)(html, options);
  } finally {
    Scanner.prototype.scan = scan;
  }
  // The tree builder is asked about CDATA at the end of a batch, which splits the text there.
  return tokens.reduce((joined, token) => {
    const last = joined.at(-1);
    if (last?.type !== 'text' || token.type !== 'text') joined.push(token);
    else Object.assign(last, { data: last.data + token.data, end: token.end });
    return joined;
  }, []);
}
