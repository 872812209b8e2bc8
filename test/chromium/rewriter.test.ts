// An edit through the rewriter gives the document that the same edit through the DOM gives.

import * as fc from 'fast-check';
import { Parser } from 'taglex/events';
import { parse } from 'taglex/tree';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../support/chromium.js';
import { baitedSoup, defused, holdCode, REVIVALS } from '../support/defusing.js';
import { realPages } from '../support/outside-data.js';
import { compareInDom, EDITS, numbered, rewriterFor } from '../support/rewriter-edits.js';
import { SEEDED } from '../support/soup.js';

/** `DOMParser` runs no scripts. */
const OPTIONS = { scripting: false };
const browser = await launchChromium();
const page = await browser.newPage();
await page.evaluate(`window.compareInDom = ${compareInDom}`);
afterAll(() => browser.close());

/** Whether the tree has something elsewhere than the source has it. */
function movesContent(html) {
  const [inSource, inTree] = [[], []];
  const handlers = {
    onopentag: (name) => inSource.push(`<${name}>`),
    onclosetag: () => inSource.push('</>'),
    ontext: (text) => inSource.push(text),
  };
  new Parser(handlers, OPTIONS).end(html);
  const visit = ({ type, name, data, children }) => {
    if (type === 'text') inTree.push(data);
    if (children && name) inTree.push(`<${name}>`);
    children?.forEach(visit);
    if (children && name) inTree.push('</>');
  };
  visit(parse(html, OPTIONS));
  return inSource.join('') !== inTree.join('');
}

function unlessRefused(rewriter, html) {
  try {
    return rewriter.transform(html);
  } catch (error) {
    if (error.code !== 'unserializable-token') throw error;
    return undefined;
  }
}

async function faultsOf(cases, mostRefused = 0) {
  const faults = [];
  let refused = 0;
  for (const [source, selector, edit] of cases) {
    const html = numbered(source, OPTIONS);
    const output = unlessRefused(rewriterFor(selector, edit, OPTIONS), html);
    if (output === undefined) {
      if (++refused > mostRefused)
        faults.push({ start: html.slice(0, 200), selector, edit, refused });
      continue;
    }
    const verdict = await page.evaluate(
      (each) => window.compareInDom(each),
      [html, selector, edit, output],
    );
    if (typeof verdict !== 'string')
      faults.push(JSON.stringify({ start: source.slice(0, 100), selector, edit, ...verdict }));
  }
  return faults;
}

const edits = Object.keys(EDITS);

test('on real pages', async () => {
  const selectors = [
    'p',
    'li',
    'a[href]',
    'td + td',
    'tr:first-child',
    'tbody',
    'option ~ option',
    'div:nth-child(3n)',
  ];
  const pages = realPages()
    .map(({ text }) => text.replace(/^\uFEFF/, ''))
    .filter((html) => !movesContent(html));
  expect(pages.length).toBeGreaterThan(200);
  const cases = pages.map((html, index) => [
    html,
    selectors[index % selectors.length],
    edits[index % edits.length],
  ]);
  expect(await faultsOf(cases)).toEqual([]);
}, 600_000);

test.each([
  [
    'implied tags and unclosed formatting',
    ['p', 'li', 'dd', 'div', 'b', 'a', 'pre', 'option', 'td', 'x-y'],
    ['</li>', '<table><td>', '</table>', '</a>', '</x-y>', '\n'],
  ],
  ['many formatting elements', ['p', 'div', 'b', 'i'], ['<b><b><b>', '</b>']],
  ['misnested forms', ['form', 'div', 'span', 'p'], ['</form>', '</span>']],
])('on soup of %s', async (_, names, others) => {
  const pieces = [
    ...names.map((name) => `<${name}>`),
    ...others,
    '</p>',
    '</div>',
    '<b id=1>',
    'x',
  ];
  const html = fc
    .array(fc.constantFrom(...pieces), { maxLength: 10 })
    .map((all) => `<!doctype html>${all.join('')}`);
  const selector = fc
    .tuple(fc.constantFrom(...names), fc.constantFrom('', ':first-child', ' + *'))
    .map((parts) => parts.join(''));
  const cases = await fc.sample(fc.tuple(html, selector, fc.constantFrom(...edits)), SEEDED);
  expect(
    await faultsOf(
      cases.filter(([each]) => !movesContent(each)),
      cases.length / 200,
    ),
  ).toEqual([]);
});

test('no code is left for Chromium, whatever is unwrapped', async () => {
  const cases = [...REVIVALS, ...(await fc.sample(baitedSoup, { ...SEEDED, numRuns: 20_000 }))];
  const outputs = cases.map(([html, edits]) => defused(html, edits, OPTIONS) ?? '');
  const verdicts = await page.evaluate(holdCode, outputs);
  expect(cases.filter((_, index) => verdicts[index])).toEqual([]);
});
