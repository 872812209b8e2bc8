// What must hold for any input. Each check throws if it does not.

import { deepStrictEqual, strictEqual } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import {
  decodeHtml,
  extractLinks,
  extractLinksFromStream,
  extractUrls,
  rewriteUrls,
  Tokenizer,
  tokenize,
} from 'taglex';
import { parse } from 'taglex/tree';
import { mayDepart } from '../support/chromium-tree.js';
import { cut, streamOf, tokenizeChunks } from '../support/chunks.js';
import { comparable, oracleTokens } from '../support/parse5-oracle.js';
import { dump } from '../support/tree-dump.js';

/** Steps through two documents in turn, so that each keeps taking the kernel from the other. */
function tokenizeInTurn(chunks, otherBytes, options) {
  const tokenizer = Tokenizer.incremental(options);
  const tokens = [];
  const disturb = () => {
    const other = new Tokenizer(otherBytes);
    if (other.next()) other.token();
  };
  for (const chunk of [...chunks, undefined]) {
    if (chunk === undefined) tokenizer.close();
    else tokenizer.write(chunk);
    for (let turn = 0; tokenizer.next(); turn++) {
      if (turn === 1) disturb();
      tokens.push(tokenizer.token());
    }
    if (tokens.length % 4 === 0) disturb();
  }
  return tokens;
}

/** Every form of the input gives the same results. Returns its text. */
export async function checkForms({ bytes, sizes, scripting }, otherBytes) {
  const options = { scripting };
  const text = decodeHtml(bytes);
  const tokens = tokenize(text, options);
  deepStrictEqual(tokenize(bytes, options), tokens);
  deepStrictEqual(tokenizeChunks(cut(text, sizes), options), tokens);
  deepStrictEqual(tokenizeInTurn(cut(bytes, sizes), otherBytes.subarray(0, 500), options), tokens);
  const links = extractLinks(text, options);
  deepStrictEqual(extractLinks(bytes, options), links);
  deepStrictEqual(await extractLinksFromStream(streamOf(cut(bytes, sizes)), options), links);
  deepStrictEqual(extractUrls(bytes, options), extractUrls(text, options));
  strictEqual(
    rewriteUrls(bytes, ({ value }) => value, options),
    text,
  );
  return text;
}

/**
 * Says how the tokens compare with those of parse5. Where they differ, Chromium must have our tree.
 * `DOMParser` never runs scripts, so a dispute is heard without scripting.
 */
export async function checkTokens(text, scripting, domParser) {
  const tokens = tokenize(text, { scripting });
  const oracle = oracleTokens(text, { scripting });
  if (isDeepStrictEqual(comparable(tokens), oracle)) return 'as parse5';
  // NUL is where Chromium most often departs, so such a dispute is heard without it.
  const heard = text.replace(/^\uFEFF+|\0/g, '');
  const [ours, theirs] = [
    dump(parse(heard, { scripting: false })),
    ...(await domParser.dumpAll([heard])),
  ];
  if (ours !== theirs && mayDepart(heard)) return 'disputed where Chromium departs';
  strictEqual(ours, theirs);
  return 'as Chromium, not as parse5';
}
