import { extractLinks, extractLinksFromStream, rewriteUrls, tokenize } from 'taglex';
import { describe, expect, test } from 'vitest';
import { cut, streamOf, tokenizeChunks } from '../support/chunks.js';
import { realPages } from '../support/outside-data.js';
import { comparable, oracleLinks, oracleTokens } from '../support/parse5-oracle.js';

/** Comparing as JSON first is many times quicker, and `toEqual` then shows the difference. */
function expectSame(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual).toEqual(expected);
}

const AS_UTF8 = { encoding: 'utf-8' };

describe.each(realPages())('$name', ({ bytes, text }) => {
  test('has the tokens of parse5, as a string, as bytes and in chunks', () => {
    const tokens = tokenize(text);
    expectSame(comparable(tokens), oracleTokens(text));
    expectSame(tokenize(bytes, AS_UTF8), tokens);
    expectSame(tokenizeChunks(cut(bytes, [1400, 30000, 7]), AS_UTF8), tokens);
  });

  test("has the links of parse5's tree, whole and streamed", async () => {
    const links = extractLinks(text);
    expectSame(
      links.map((link) => ({ href: link.href, text: link.text })),
      oracleLinks(text),
    );
    expectSame(
      await extractLinksFromStream(streamOf(cut(bytes, [1400, 30000, 7])), AS_UTF8),
      links,
    );
  });

  test('is unchanged by the identity rewrite', () => {
    expect(rewriteUrls(text, ({ value }) => value) === text).toBe(true);
  });
});
