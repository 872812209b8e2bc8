import * as fc from 'fast-check';
import { extractLinks } from 'taglex';
import { describe, expect, test } from 'vitest';
import { resolvePlain, splitBase } from '../../dist/src/resolve/plain-references.js';
import { createResolver } from '../../dist/src/resolve/resolve.js';
import { LARGE, underHeapCap } from '../support/heap-cap.js';
import { BASES, reference } from '../support/references.js';

const REFERENCES = await fc.sample(reference, { seed: 1, numRuns: 20_000 });
const baseUrl = 'https://a.test/';
const urlsOf = (html) => extractLinks(html, { baseUrl }).map(({ url }) => url);
const refusal = expect.objectContaining({ code: 'url-too-large' });

test.each(BASES)('references resolve against %s as with new URL', (base) => {
  const resolve = createResolver(base, undefined, () => 'utf-8');
  const differs = (each) => resolve(each) !== (URL.parse(each, base)?.href ?? null);
  expect(REFERENCES.filter(differs)).toEqual([]);
});

test('the shortcut answers the usual references, and thousands of the random ones', () => {
  const base = splitBase(BASES[1]);
  const isAsked = (each) => resolvePlain(each, base) === undefined;
  const usual = ['https://b.test', '//b.test/a', '/a/b.html?c=d&e#f', 'a', '../../a', '?a', '#'];
  expect(usual.filter(isAsked)).toEqual([]);
  expect(REFERENCES.filter((each) => !isAsked(each)).length).toBeGreaterThan(2000);
});

describe('a long base', () => {
  const page = (length, links) => `<base href=/${'b'.repeat(length)}/>${links}`;

  test('serves every link', () => {
    const urls = urlsOf(page(2000, '<a href=/x><a href=é>'.repeat(250)));
    expect(new Set(urls)).toEqual(new Set([`${baseUrl}x`, `${baseUrl}${'b'.repeat(2000)}/%C3%A9`]));
  });

  test('is refused before its copies take gigabytes', () => {
    expect(() => urlsOf(page(100_000, '<a href=x>'.repeat(50_000)))).toThrow(refusal);
  });

  test('costs nothing for absolute links', () => {
    const urls = urlsOf(page(100_000, '<a href=http://c.test><a href=tel:1>'.repeat(10_000)));
    expect(new Set(urls)).toEqual(new Set(['http://c.test/', 'tel:1']));
  });
});

describe('a long host', () => {
  test('resolves, as do a long path and a long user name', () => {
    const long = '日'.repeat(100_000);
    const all = [`//${'日'.repeat(1000)}`, `//b.test/${long}`, `//${long}@b.test`];
    expect(urlsOf(all.map((href) => `<a href=${href}>`).join(''))).toEqual(
      all.map((href) => new URL(href, baseUrl).href),
    );
  });

  test.each([...' ^|[]<>'])('with %j in it is invalid, and costs nothing', (forbidden) => {
    const host = `${'日'.repeat(20_000)}${forbidden}a`;
    const links = ['//', 'http:', 'https://me@', 'file://'].map((to) => `<a href="${to}${host}/">`);
    const html = `<base href="//${host}">${links.join('')}<a href=x>`;
    expect(urlsOf(html)).toEqual([null, null, null, null, `${baseUrl}x`]);
  });

  test.each(['https:', 'file:///'])('is told from a path after %s', (start) => {
    const href = `${start}${'日 '.repeat(20_000)}a`;
    expect(urlsOf(`<a href="${href}">`)).toEqual([new URL(href, baseUrl).href]);
  });

  test.each([
    ['in a link', `<a href=http://${'日'.repeat(20_000)}>`],
    ['in a base', `<base href=//${'日'.repeat(20_000)}><a href=x>`],
    ['in the base of many links', `<base href=//${'日'.repeat(5000)}>${'<a href=é>'.repeat(20)}`],
    ['in disguise', `<a href=" W\ns:\\${'%E6%97%A5'.repeat(20_000)}">`],
    ['in Punycode', `<a href=//xn--${'a'.repeat(20_000)}>`],
    ['before a space that is trimmed', `<a href="//${'日'.repeat(20_000)} ">`],
    ['after a user name with a space', `<a href="//a b@${'日'.repeat(20_000)}">`],
    ['with a < that combines', `<a href="//<\u0338${'日'.repeat(20_000)}">`],
    ['many times', `<a href=//${'日'.repeat(5000)}>`.repeat(20)],
  ])('is refused where it would take quadratic time: %s', (_, html) => {
    expect(() => urlsOf(html)).toThrow(refusal);
  });
});

test.each([
  `'<a href=' + 'é'.repeat(6e7) + '>'`,
  `Buffer.from('<meta charset=latin1><a href=?' + 'é'.repeat(1e7) + '>', 'latin1')`,
])('the URL of %s is refused, not null', LARGE, async (page) => {
  const expression = `extractLinks(${page}, { baseUrl: '${baseUrl}' })[0].url?.length`;
  expect(await underHeapCap(expression)).toEqual({ refused: 'url-too-large' });
});
