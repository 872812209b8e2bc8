import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { parsePage } from 'taglex/page';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { listen } from '../../bench/page/serve.js';
import { TWENTY_SELECTORS } from '../../bench/work/selectors.js';
import { SELECTOR_CASES, UNSUPPORTED_SELECTORS, WRONG_SELECTORS } from '../page/cases.js';
import { launchChromium } from '../support/chromium.js';
import { mayDepart } from '../support/chromium-tree.js';
import { outsidePath, realPages } from '../support/outside-data.js';
import {
  randomSelector,
  SIMPLE_SELECTORS,
  selectorScraps,
  selectorSoup,
} from '../support/selector-soup.js';
import { SEEDED, soup, treeSoup } from '../support/soup.js';
import { AS_XHTML, XHTML_CASES } from '../support/xhtml-cases.js';

/** Runs on both sides. Nodes are given by their numbers, and long markup by its length and ends. */
function observe(page, selectors, read) {
  const call = (node, name, ...values) => read(node, name).apply(node, values);
  const all = [...call(page, 'querySelectorAll', '*')];
  const nodes = [page];
  for (const node of nodes) for (const child of read(node, 'childNodes')) nodes.push(child);
  const numbers = new Map(nodes.map((node, number) => [node, number]));
  const plain = (value, isWhole) => {
    if (typeof value === 'string')
      return isWhole || value.length < 400
        ? value
        : `${value.slice(0, 100)} ${value.length} ${value.slice(-100)}`;
    if (typeof value !== 'object' || value === null) return value;
    return numbers.get(value) ?? Array.from(value, (each) => plain(each));
  };
  const members = 'localName tagName namespaceURI id textContent innerHTML outerHTML'.split(' ');
  const ofNodes =
    `nodeType nodeName nodeValue parentNode parentElement childNodes firstChild lastChild
    previousSibling nextSibling children firstElementChild lastElementChild`.split(/\s+/);
  const siblings = ['previousElementSibling', 'nextElementSibling'];
  const ofData = ['textContent', 'data', ...siblings];
  const byType = { 1: siblings, 9: ['textContent'], 10: ['textContent'] };
  const seen = {};
  for (const [number, node] of nodes.entries()) {
    const names = [...ofNodes, ...(byType[read(node, 'nodeType')] ?? ofData)];
    seen[`node ${number}`] = names.map((name) => plain(read(node, name)));
  }
  for (const name of ['documentElement', 'head', 'body']) seen[name] = plain(read(page, name));
  for (const [number, element] of all.entries()) {
    const names = [...call(element, 'getAttributeNames')].sort();
    seen[`element ${number}`] = [
      members.map((name) => plain(read(element, name), number === 0)),
      [...names, 'HREF', 'viewbox'].map((name) => [
        name,
        call(element, 'getAttribute', name),
        call(element, 'hasAttribute', name),
      ]),
    ];
  }
  for (const [index, selector] of selectors.entries()) {
    const element = all[(index * 7919) % all.length];
    try {
      seen[selector] = [
        plain(call(page, 'querySelectorAll', selector)),
        plain(call(page, 'querySelector', selector)),
        plain(call(element, 'querySelectorAll', selector)),
        plain(call(element, 'closest', selector)),
        call(element, 'matches', selector),
      ];
    } catch (error) {
      if (error.name !== 'SyntaxError' && error.code !== 'invalid-selector') throw error;
      seen[selector] = 'refused';
    }
  }
  return seen;
}

/** Strings travel as JSON, which keeps lone surrogates. */
function observeInBrowser(json) {
  // A form's controls, and a document's images, can hide its properties.
  const read = (node, name) => Reflect.get(Object.getPrototypeOf(node), name, node);
  const observeOne = ({ html, selectors, contentType = 'text/html' }) =>
    observe(new DOMParser().parseFromString(html, contentType), selectors, read);
  return JSON.stringify(JSON.parse(json).map(observeOne));
}

const browser = await launchChromium();
afterAll(() => browser.close());
const tab = await browser.newPage();
await tab.addScriptTag({ content: `${observe}\n${observeInBrowser}` });

async function inChromium(cases) {
  const json = JSON.stringify(cases);
  return JSON.parse(await tab.evaluate((given) => window.observeInBrowser(given), json));
}

async function expectChromiumAnswers(cases) {
  const answers = await inChromium(cases);
  const differences = cases.flatMap(({ html, selectors, contentType }, index) => {
    const seen = observe(parsePage(html, { contentType }), selectors, Reflect.get);
    return Object.keys({ ...answers[index], ...seen })
      .map((key) => [key, JSON.stringify(seen[key]), JSON.stringify(answers[index][key])])
      .filter(([, ours, theirs]) => ours !== theirs)
      .map(([key, ours, theirs]) => ({ html: html.slice(0, 1000), key, ours, theirs }));
  });
  differences.sort((one, other) => one.html.length - other.html.length);
  expect(differences.slice(0, 5)).toEqual([]);
}

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: SEEDED.seed, numRuns });

test.each(SELECTOR_CASES)('the case of $about', ({ html, matches, contentType }) =>
  expectChromiumAnswers([{ html, contentType, selectors: Object.keys(matches) }]),
);

test('Chromium refuses the wrong selectors, and not the unsupported ones', async () => {
  const selectors = Object.keys({ ...WRONG_SELECTORS, ...UNSUPPORTED_SELECTORS });
  const [answers] = await inChromium([{ html: '', selectors }]);
  expect(selectors.filter((each) => answers[each] === 'refused')).toEqual(
    Object.keys(WRONG_SELECTORS),
  );
});

test('scraps of selectors are accepted or refused alike', async () =>
  expectChromiumAnswers([
    {
      html: '<a a=x class=b lang=a><b id=a></b><i id=1>',
      selectors: await sample(selectorScraps, 60_000),
    },
  ]));

test('random selectors on soup', async () => {
  const selectors = await sample(randomSelector, 20_000);
  const pages = (await sample(selectorSoup, 4000)).filter((html) => !mayDepart(html));
  return expectChromiumAnswers(
    pages.map((html, index) => ({
      html,
      selectors: [...SIMPLE_SELECTORS, ...selectors.slice(index * 5, index * 5 + 25)],
    })),
  );
});

test('members on soup', async () => {
  const pages = [...(await sample(treeSoup, 4000)), ...(await sample(soup, 4000))];
  return expectChromiumAnswers(
    pages.filter((html) => !mayDepart(html)).map((html) => ({ html, selectors: [':empty'] })),
  );
});

test('XHTML', () =>
  expectChromiumAnswers(
    // Two departures in markup, which mean the same: CDATA is written as text, and where a namespace
    // has two prefixes, an element keeps its own.
    XHTML_CASES.filter(({ body }) => !body.includes('xmlns:h="http')).map(({ xhtml }) => ({
      html: xhtml.replace(/<!\[CDATA\[.*?\]\]>/g, ''),
      selectors: SIMPLE_SELECTORS,
      ...AS_XHTML,
    })),
  ));

test(':contains agrees with the textContent of Chromium', async () => {
  const phrases = ['x', 'xx', 'x x', ' x', 'xx x', 'c'];
  const pages = (await sample(selectorSoup, 3000)).filter((html) => !mayDepart(html));
  const answers = await tab.evaluate(
    ([given, wanted]) =>
      given.map((html) => {
        const all = [...new DOMParser().parseFromString(html, 'text/html').querySelectorAll('*')];
        return wanted.map((phrase) => all.map(({ textContent }) => textContent.includes(phrase)));
      }),
    [pages, phrases],
  );
  for (const [index, html] of pages.entries()) {
    const all = parsePage(html).querySelectorAll('*');
    const seen = phrases.map((phrase) => all.map((each) => each.matches(`:contains("${phrase}")`)));
    expect(seen, html).toEqual(answers[index]);
  }
});

const BASES = ['', '<base>', '<base href=../b/><base href=c/>', '<base href=/é?q>'];
const ADDRESSED =
  `a area link img script iframe embed audio video source track input div form object
  x-y`.split(/\s+/);

test.each(BASES)('href and src after %j, in a legacy encoding', async (base) => {
  // The policy keeps the browser from fetching what the page names.
  const headers = { 'content-type': 'text/html', 'content-security-policy': "default-src 'none'" };
  const site = await listen((_, response) => response.writeHead(200, headers).end(bytes));
  onTestFinished(site.close);
  const whole = [site.url.toUpperCase(), site.url.slice('http:'.length), 'http://[', 'a:b'];
  const references = ['', ' ', 'x', ' ../y\n ', '#f', '?é', ...whole];
  const attributes = ['', ...references.map((each) => `href="${each}" src="${each}"`)];
  const body = ADDRESSED.flatMap((tag) => attributes.map((each) => `<${tag} ${each}></${tag}>`));
  const bytes = Buffer.from(`<meta charset=windows-1252>${base}${body.join('')}`, 'latin1');
  const baseUrl = `${site.url}a/page?q#top`;
  const visitor = await browser.newPage();
  onTestFinished(() => visitor.close());
  await visitor.goto(baseUrl);
  const list = (all) =>
    all.map((each) => `${each.outerHTML.slice(0, 60)} ${each.href} ${each.src}`);
  const ours = list(parsePage(bytes, { baseUrl }).querySelectorAll('*'));
  expect(ours).toEqual(await visitor.$$eval('*', list));
});

const lolHtml = outsidePath('TAGLEX_LOL_HTML');

test.skipIf(!lolHtml)("lol-html's selectors on its pages", () => {
  const cases = JSON.parse(readFileSync(join(lolHtml, 'selector-matching.json'), 'utf8'));
  return expectChromiumAnswers(
    cases.map(({ html, selector }) => ({ html, selectors: [selector] })),
  );
});

const WIDE_SET = [...TWENTY_SELECTORS, ...SIMPLE_SELECTORS, ...(await sample(randomSelector, 10))];

test.each(realPages())('$name', ({ text }) =>
  expectChromiumAnswers([{ html: text.replace(/^\uFEFF/, ''), selectors: WIDE_SET }]),
);
