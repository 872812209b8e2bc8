// What must hold for any input. Each check throws if it does not.

import { deepStrictEqual, strictEqual } from 'node:assert';
import { load } from 'cheerio';
import {
  decodeHtml,
  extractLinks,
  extractLinksFromStream,
  extractUrls,
  Tokenizer,
  tokenize,
} from 'taglex';
import { parse } from 'taglex/tree';
import { cut, streamOf, tokenizeChunks } from '../support/chunks.js';
import { eventsOf, treeOfEvents } from '../support/events.js';
import { comparable, oracleLinks, oracleTokens } from '../support/parse5-oracle.js';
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
  const events = eventsOf([text], options);
  treeOfEvents(events);
  deepStrictEqual(eventsOf(cut(bytes, sizes), options), events);
  strictEqual(dump(parse(bytes, options)), dump(parse(text, options)));
  return text;
}

const DEPTH_LIMIT = 512;

/** parse5 itself throws on some soup. */
function peerTree(html, scriptingEnabled) {
  try {
    return dump(load(html, { scriptingEnabled }).root()[0]);
  } catch {
    return undefined;
  }
}

/** Neither of the others skips a byte-order mark. `DOMParser` never runs scripts. */
async function judge(text, scripting, domParser) {
  const html = text.replace(/^\uFEFF/, '');
  if (dump(parse(text, { scripting })) === peerTree(html, scripting)) return 'as parse5';
  const [browser] = await domParser.dumpAll([html]);
  const ours = dump(parse(text, { scripting: false }));
  if (browser === ours) return 'as Chromium';
  const isFlattened = ours.includes(`\n| ${'  '.repeat(DEPTH_LIMIT)}`);
  const hasElements = (tree) => elementsOf(tree ?? '') === elementsOf(ours);
  return isFlattened && [browser, peerTree(html, false)].some(hasElements)
    ? 'flattened'
    : undefined;
}

/** At the depth limit we place some nodes differently on purpose, but they are the same nodes. */
function elementsOf(tree) {
  return Array.from(tree.matchAll(/^\| +(<.*)/gm), ([, line]) => line)
    .sort()
    .join();
}

/** Takes out ever smaller pieces for as long as neither of the two has our tree. */
async function shrink(text, isDisputed) {
  let least = text;
  for (let size = text.length >> 1; size > 0; size >>= 1) {
    for (let start = 0; start < least.length;) {
      const shorter = least.slice(0, start) + least.slice(start + size);
      if (await isDisputed(shorter)) least = shorter;
      else start += size;
    }
  }
  return least;
}

/**
 * The tree must be that of parse5 or of Chromium, each of which departs from the Standard somewhere.
 * Where it is parse5's, so are the tokens and the links.
 */
export async function checkAgainstOthers(text, scripting, domParser) {
  const verdict = await judge(text, scripting, domParser);
  if (verdict === undefined) {
    // Both misread a reference to CR, and Chromium misreads the others where parse5 may be out of date.
    const respelled = text
      .replaceAll('\0', '\x01')
      .replaceAll('&#13', '&#12')
      .replace(/\r\n?/g, '\n')
      .replace(/\bis\b/gi, 'it');
    if (respelled !== text)
      return `${await checkAgainstOthers(respelled, scripting, domParser)}, respelled`;
    const isDisputed = async (html) => (await judge(html, scripting, domParser)) === undefined;
    throw new Error(
      `Neither parse5 nor Chromium has our tree for ${JSON.stringify(await shrink(text, isDisputed))}`,
    );
  }
  if (verdict !== 'as parse5') return verdict;
  deepStrictEqual(comparable(tokenize(text, { scripting })), oracleTokens(text, { scripting }));
  if (!scripting)
    deepStrictEqual(
      extractLinks(text).map(({ href, text }) => ({ href, text })),
      oracleLinks(text),
    );
  return verdict;
}
