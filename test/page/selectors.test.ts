import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { parsePage } from 'taglex/page';
import { describe, expect, test } from 'vitest';
import { compileSelector } from '../../dist/src/selectors/index.js';
import { outsidePath } from '../support/outside-data.js';
import { randomSelector, selectorSoup } from '../support/selector-soup.js';
import { SEEDED } from '../support/soup.js';
import { SELECTOR_CASES, UNSUPPORTED_SELECTORS, WRONG_SELECTORS } from './cases.js';

const idsOf = (elements) => elements.map(({ id }) => id).join(' ');

function expectRefusal(selector, part) {
  expect(() => parsePage('').querySelector(selector)).toThrow(
    expect.objectContaining({ code: 'invalid-selector', message: expect.stringContaining(part) }),
  );
}

describe.each(SELECTOR_CASES)('$about', ({ html, matches, contentType }) => {
  const page = parsePage(html, { contentType });

  test.each(Object.entries(matches))('%s', (selector, ids) => {
    const found = page.querySelectorAll(selector);
    expect(idsOf(found)).toBe(ids);
    expect(page.querySelector(selector)).toBe(found[0] ?? null);
  });
});

test('the s flag makes case matter', () => {
  const page = parsePage('<ol type=a id=a></ol><ol type=A id=b></ol>');
  expect(idsOf(page.querySelectorAll('[type=A s]'))).toBe('b');
});

test.each(Object.entries({ ...WRONG_SELECTORS, ...UNSUPPORTED_SELECTORS }))(
  '%j is refused, naming %s',
  expectRefusal,
);

test.each([
  ['16000 characters', (size) => 'a'.repeat(size), 16_000],
  ['16 deep', (size) => `${':not('.repeat(size)}a`, 16],
  ['512 combinators', (size) => `${'a '.repeat(size)}a`, 512],
  ['32 ways', (size) => ':nth-child(1 of a)'.repeat(size), 32],
])('a selector may not pass %s', (limit, make, size) => {
  expect(parsePage('').querySelector(make(size))).toBeNull();
  expectRefusal(make(size + 1), limit);
});

test('a selector must be a string', () => {
  expect(() => parsePage('').querySelector(undefined)).toThrow(TypeError);
});

test('the cache of selectors is bounded by their number and by their length', () => {
  for (const [count, length] of [
    [300, 1],
    [10, 15_000],
  ]) {
    compileSelector('a');
    const first = compileSelector('a');
    expect(compileSelector('a')).toBe(first);
    for (let index = 0; index < count; index++) compileSelector('b'.repeat(length) + index);
    expect(compileSelector('a')).not.toBe(first);
  }
});

test('a query from an element sees its ancestors, and has it as the scope', () => {
  const page = parsePage('<div id=a><div id=b><p id=c></div><p id=d></div><p id=e>');
  const [outer, inner] = page.querySelectorAll('div');
  expect(idsOf(inner.querySelectorAll('body div div p, div'))).toBe('c');
  expect(idsOf(outer.querySelectorAll(':scope > p'))).toBe('d');
  expect(idsOf(inner.querySelectorAll(':scope > p'))).toBe('c');
  expect([inner.matches('div > :scope'), inner.matches('#a')]).toEqual([true, false]);
  expect([inner.closest('div').id, inner.closest(':has(> :scope)').id]).toEqual(['b', 'a']);
  expect(inner.closest('p')).toBeNull();
});

test('what earlier queries left behind changes no answer', async () => {
  const queries = fc.array(fc.tuple(randomSelector, fc.nat()), { minLength: 1, maxLength: 3 });
  const ask = (page, selector, place) => {
    const all = page.querySelectorAll('*');
    return all[place % all.length].querySelectorAll(selector).map((each) => all.indexOf(each));
  };
  await fc.assert(
    fc.property(selectorSoup, queries, (html, asked) => {
      const page = parsePage(html);
      for (const [selector, first] of asked) {
        for (const place of [first, first + 1, 0])
          expect(ask(page, selector, place)).toEqual(ask(parsePage(html), selector, place));
      }
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test.each([
  ['a page', '<!doctype html>'],
  ['a page in quirks mode', ''],
  ['a page with too many classes for an index', `<b class="${'z '.repeat(50_000)}"></b>`],
])('%s that is queried often gives the same answers', (_, start) => {
  const item = '<p class="a\tB a" id=x><X-y class=b></X-y><template><p class=a></template></p>';
  const page = parsePage(
    `${start}<div>${item.repeat(40)}</div><div>${item.repeat(40)}<svg><clipPath>`,
  );
  const ask = () =>
    [page, ...page.querySelectorAll('div')].flatMap((scope) =>
      ['.a', '.b', 'p.B', '#x', '#X', 'x-Y', 'clippath', '.z', 'p'].map((selector) => [
        scope.querySelector(selector)?.start,
        scope.querySelectorAll(selector).map((each) => each.start),
      ]),
    );
  const first = ask();
  expect(first[0][1]).toHaveLength(80);
  for (let turn = 0; turn < 10; turn++) expect(ask()).toEqual(first);
});

const moreCases = outsidePath('TAGLEX_MORE_CASES');

test.skipIf(!moreCases)('the outside cases', () => {
  const cases = JSON.parse(readFileSync(moreCases, 'utf8')).filter(({ select }) => select);
  expect(cases.length).toBeGreaterThan(0);
  for (const { html, options, select } of cases) {
    const page = parsePage(html, options);
    for (const [selector, texts] of Object.entries(select))
      expect(page.querySelectorAll(selector).map((each) => each.textContent)).toEqual(texts);
  }
});
