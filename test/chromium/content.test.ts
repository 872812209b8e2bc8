import * as fc from 'fast-check';
import { extractMetadata, extractText } from 'taglex/content';
import { afterAll, expect, test } from 'vitest';
import { TEXT_CASES } from '../content/text-cases.js';
import { openContentOracle } from '../support/chromium-content.js';
import { boxSoup } from '../support/content-soup.js';
import { wordsOf } from '../support/markdown-judge.js';
import { realPages } from '../support/outside-data.js';
import { SEEDED } from '../support/soup.js';

const oracle = await openContentOracle();
afterAll(oracle.close);

/** A difference that docs/content.md lists. */
const HTML_IN_MATH = /<math>.*<(?![/!]|m[in]>)/s;
const SLOW = { timeout: 600_000 };
const pages = realPages().map(({ name, text }) => ({ name, html: text.replace(/^\uFEFF/, '') }));

test("the cases of text have Chromium's answers", async () => {
  const texts = await oracle.texts(TEXT_CASES.map(([html]) => html));
  expect(TEXT_CASES.map(([html], index) => [html, texts[index]])).toEqual(TEXT_CASES);
});

/** The words must be the same on all. Returns the share whose whitespace is the same too. */
async function compareTexts(all) {
  let same = 0;
  for (const html of all) {
    const [expected] = await oracle.texts([html]);
    const text = extractText(html);
    expect.soft(wordsOf(text), JSON.stringify(html.slice(0, 300))).toEqual(wordsOf(expected));
    same += Number(text === expected);
  }
  return same / all.length;
}

test("real pages have Chromium's text", SLOW, async () => {
  expect(await compareTexts(pages.map(({ html }) => html))).toBeGreaterThan(0.99);
});

test("soup has Chromium's text", SLOW, async () => {
  const soups = (await fc.sample(boxSoup, { ...SEEDED, numRuns: 1500 })).filter(
    (html) => !HTML_IN_MATH.test(html),
  );
  expect(soups.length).toBeGreaterThan(1200);
  expect(await compareTexts(soups)).toBeGreaterThan(0.95);
});

test.each(pages)("$name has the metadata of Chromium's DOM", async ({ html }) => {
  const [{ title, lang, links, meta: tags, jsonLd: blocks }] = await oracle.metadata([html]);
  const meta = {};
  for (const [name, property, itemprop, content] of tags) {
    for (const key of new Set(
      [name, property, ...itemprop.split(/\s+/)].map((each) => each.toLowerCase()),
    ))
      if (key !== '') meta[key] = [...(meta[key] ?? []), content];
  }
  const { jsonLd, ...found } = extractMetadata(html);
  expect(found).toEqual(expect.objectContaining({ title, lang, links, meta }));
  expect(jsonLd).toHaveLength(blocks.length);
});
