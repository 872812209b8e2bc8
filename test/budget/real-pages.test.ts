import { extractLinks, extractUrls, rewriteUrls } from 'taglex';
import { extractMarkdown, extractMetadata } from 'taglex/content';
import { Parser } from 'taglex/events';
import { fromHtml } from 'taglex/hast';
import { parsePage } from 'taglex/page';
import { parse } from 'taglex/tree';
import { expect, test } from 'vitest';
import { defusing } from '../support/defusing.js';
import { articles, realPages } from '../support/outside-data.js';
import { EDITS } from '../support/rewriter-edits.js';

const options = { baseUrl: `https://a.test/${'long/'.repeat(40)}` };
const edits = Object.keys(EDITS);
const NAMES = [
  'a',
  'p',
  'div',
  'span',
  'li',
  'td',
  'form',
  'font',
  'svg',
  'body',
  'head',
  'meta',
  'noscript',
];

test('no real page is refused', { timeout: 300_000 }, () => {
  const refusals = [];
  for (const [index, { bytes, name, file }] of [...realPages(), ...articles()].entries()) {
    const program = {
      edited: [NAMES[index % NAMES.length]],
      edit: edits[Math.floor(index / NAMES.length) % edits.length],
    };
    const jobs = [
      ...[extractLinks, extractUrls, extractMarkdown, extractMetadata, parse, fromHtml].map(
        (job) => () => job(bytes, options),
      ),
      () => rewriteUrls(bytes, ({ url }) => url, options),
      () => parsePage(bytes).documentElement.outerHTML,
      () => new Parser({ onopentag() {} }).end(bytes),
      () => defusing(program).transform(bytes),
      () => defusing({ unwrap: ['a', 'div', 'span', 'font'] }).transform(bytes),
    ];
    for (const job of jobs) {
      try {
        job();
      } catch (error) {
        refusals.push(`${name ?? file} ${JSON.stringify(program)} ${job}: ${error.message}`);
      }
    }
  }
  expect(refusals).toEqual([]);
});
