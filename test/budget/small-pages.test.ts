// No page of 500 KB or less can exhaust a heap of 128 MB, or give far more than its own size.

import { expect, test } from 'vitest';
import { underHeapCap } from '../support/heap-cap.js';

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
  'spaces in a source': `'<img data-src="' + ' '.repeat(400_000) + 'x">'`,
  'images of one picture': `'<picture><source srcset="' + 'a 1w,'.repeat(50_000) + '">' + '<img>'.repeat(40_000)`,
  'the densest tags': `'<q>x'.repeat(125_000)`,
};

/** Each gives the length of its result. */
const JOBS = `{
  links: () => JSON.stringify(extractLinks(html, options)).length / 4,
  urls: () => JSON.stringify(extractUrls(html, options)).length / 4,
  tree: async () => (await import('taglex/tree')).parse(html).children.length,
  hast: async () => (await import('taglex/hast')).fromHtml(html).children.length,
  async events() {
    let length = 0;
    const onopentag = (name, attributes) => { length += Object.keys(attributes).length + name.length; };
    new (await import('taglex/events')).Parser({ onopentag }).end(html);
    return length;
  },
  async page() {
    const page = (await import('taglex/page')).parsePage(html);
    for (const each of page.querySelectorAll('p')) for (const name of each.getAttributeNames()) each.getAttribute(name);
    return page.body.outerHTML.length;
  },
  text: async () => (await import('taglex/content')).extractText(html).length,
  main: async () => (await import('taglex/content')).extractText(html, { main: true }).length,
  markdown: async () => (await import('taglex/content')).extractMarkdown(html, options).length,
  async rewriter() {
    const element = (each) => { for (const [name] of each.attributes) each.getAttribute(name); each.before('t'); };
    return new (await import('taglex/rewriter')).HTMLRewriter().on('*', { element }).transform(html).length;
  },
}`;

test.each(Object.entries(PAGES))('%s', async (name, page) => {
  const program = `(async () => {
    const html = ${page};
    const options = { baseUrl: 'https://a.test/' };
    const outcomes = { size: html.length };
    for (const [job, run] of Object.entries(${JOBS})) {
      try { outcomes[job] = await run(); } catch (error) { outcomes[job] = error.code ?? error.message; }
    }
    return outcomes;
  })()`;
  const { size, ...outcomes } = await underHeapCap(program, { megabytes: 128 });
  expect(size).toBeLessThanOrEqual(500_000);
  for (const [job, outcome] of Object.entries(outcomes)) {
    // Only a page that repeats a part of itself may be refused.
    if (typeof outcome === 'string' && /copies|long|selectedcontent/.test(name))
      expect(outcome, job).toMatch(/^(?:too-many-items|tree-too-large|url-too-large)$/);
    else expect(outcome, job).toBeLessThan(10 * size + 2 ** 20);
  }
});
