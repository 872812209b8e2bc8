// No page of 500 KB or less can exhaust a heap of 128 MB, or give far more than its own size.

import { expect, test } from 'vitest';
import { outcomesOf, REFUSAL } from '../support/small-pages.js';

const numbered = (count, piece) =>
  `Array.from({ length: ${count} }, (_, n) => '${piece}'.replaceAll('#', n)).join('')`;

const PAGES = {
  'nested shadow roots': `'<div><template shadowrootmode=open>'.repeat(14_000)`,
  'copies of many attributes': `'<p><a href=x ' + ${numbered(5000, 'a# ')} + '>' + '<p>x'.repeat(20_000)`,
  'copies of many elements': `'<p>' + ${numbered(1000, '<b id=#>')} + '<p>x'.repeat(3900)`,
  'as many copies as a long page may have': `'<p>' + ${numbered(3, '<b id=#>')} + '<p>x'.repeat(120_000)`,
  'a long base': `'<base href=/' + 'b'.repeat(50_000) + '/>' + '<a href=x>y'.repeat(5000)`,
  'copies of a long link': `'<p><a href=' + 'u'.repeat(50_000) + '>' + '<p>x'.repeat(10_000)`,
  'a long link around blocks': `'<a href=' + 'u'.repeat(50_000) + '>' + '<p>x'.repeat(10_000)`,
  'many selectedcontent': `'<select><button>' + '<selectedcontent></selectedcontent>'.repeat(2000) + '</button><option>' + 'x'.repeat(200_000)`,
  'many attributes': `'<p ' + ${numbered(30_000, 'a# ')} + '>'`,
  'spaces in a formula': `'<math alttext="{\\\\displaystyle' + ' '.repeat(400_000) + 'x"></math>'`,
  'spaces in brackets': `('a [b' + ' '.repeat(100_000)).repeat(4) + '['.repeat(90_000)`,
  'spaces in a source': `'<img data-src="' + ' '.repeat(400_000) + 'x">'`,
  'images of one picture': `'<picture><source srcset="' + 'a 1w,'.repeat(50_000) + '">' + '<img>'.repeat(40_000)`,
  'the most open elements': `'<b>'.repeat(166_000)`,
  'the densest tags': `'<q>x'.repeat(125_000)`,
};

test.each(Object.entries(PAGES))('%s', async (name, page) => {
  const { size, outcomes } = await outcomesOf(page);
  expect(size).toBeLessThanOrEqual(500_000);
  for (const [job, outcome] of Object.entries(outcomes)) {
    // Only a page that repeats a part of itself may be refused.
    if (typeof outcome === 'string' && /copies|long|selectedcontent/.test(name))
      expect(outcome, job).toMatch(REFUSAL);
    else expect(outcome, job).toBeLessThan(10 * size + 2 ** 20);
  }
});
