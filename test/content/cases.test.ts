import { readFileSync } from 'node:fs';
import { load } from 'cheerio';
import { extractMarkdown, extractMetadata, extractText } from 'taglex/content';
import { expect, test } from 'vitest';
import { render } from '../support/markdown-judge.js';
import { outsidePath } from '../support/outside-data.js';

const path = outsidePath('TAGLEX_MORE_CASES');

function casesWith(key) {
  const all = JSON.parse(readFileSync(path, 'utf8'));
  const cases = all.filter((each) => key in each);
  expect(cases).not.toEqual([]);
  return cases;
}

test.skipIf(!path)('the outside cases of text', () => {
  for (const { id, html, options, text } of casesWith('text'))
    expect(extractText(html, options), id).toBe(text);
});

test.skipIf(!path)('the outside cases of Markdown', () => {
  for (const { id, html, options, markdown } of casesWith('markdown')) {
    const $ = load(render(extractMarkdown(html, options)));
    for (const [selector, texts] of Object.entries(markdown))
      expect(
        Array.from($(selector), (match) => $(match).text().trim()),
        id,
      ).toEqual(texts);
  }
});

test.skipIf(!path)('the outside cases of metadata', () => {
  for (const { id, html, options, metadata } of casesWith('metadata'))
    expect(extractMetadata(html, options), id).toEqual(expect.objectContaining(metadata));
});

const contentCases = outsidePath('TAGLEX_CONTENT_CASES');
const JOBS = {
  text: extractText,
  markdown: extractMarkdown,
  metadata: (html, options) => JSON.stringify(extractMetadata(html, options)),
};

test.skipIf(!contentCases)('the outside cases of content', () => {
  for (const { id, job, html, options, includes, excludes } of JSON.parse(
    readFileSync(contentCases, 'utf8'),
  )) {
    const output = JOBS[job](html, options);
    for (const part of includes) expect.soft(output, id).toContain(part);
    for (const part of excludes) expect.soft(output, id).not.toContain(part);
  }
});
