import * as fc from 'fast-check';
import { tokenize } from 'taglex';
import { parsePage, parsePageFromStream } from 'taglex/page';
import { expect, test } from 'vitest';
import { check } from '../fuzz/page.js';
import { chunkSizes, SEEDED, soup, treeSoup } from '../support/soup.js';
import { AS_XHTML } from '../support/xhtml-cases.js';

const first = (html, selector, options) => parsePage(html, options).querySelector(selector);

test('an element is always the same object, however it is reached', () => {
  const page = parsePage('<!--c--><p><b></b>x<i></i>');
  const [b, i] = page.querySelectorAll('b, i');
  expect(page.documentElement.children[0]).toBe(page.head);
  expect(page.body.firstElementChild).toBe(b.parentElement);
  expect(b.nextElementSibling).toBe(i);
  expect(i.previousElementSibling).toBe(b);
  expect([b.previousElementSibling, i.nextElementSibling]).toEqual([null, null]);
  expect(page.documentElement.parentElement).toBeNull();
  expect(() => page.body.children.pop()).toThrow(TypeError);
});

test('the body may be a frameset, and a fragment has none', () => {
  expect(parsePage('<frameset>').body.localName).toBe('frameset');
  const fragment = parsePage('<tr><td class=A>1<tr><td class=a>2', { context: 'tbody' });
  expect(fragment.querySelector('tr > .a').textContent).toBe('2');
  expect([fragment.head, fragment.body]).toEqual([null, null]);
});

test('names and attributes have the case that the DOM gives them', () => {
  const page = parsePage(
    '<X-é Data-A="1&amp;" b B=2 class=c><svg VIEWBOX=3 xlink:href=4><clippath>',
  );
  const [custom, svg, clip] = page.querySelectorAll('body *');
  expect([custom.localName, custom.tagName, clip.tagName]).toEqual(['x-é', 'X-é', 'clipPath']);
  expect(clip.namespaceURI).toBe('http://www.w3.org/2000/svg');
  expect(custom.getAttributeNames()).toEqual(['data-a', 'b', 'class']);
  expect(['DATA-A', 'b', 'c'].map((name) => custom.getAttribute(name))).toEqual(['1&', '', null]);
  expect([custom.hasAttribute('B'), custom.id, custom.className]).toEqual([true, '', 'c']);
  const values = ['viewBox', 'viewbox', 'xlink:href', 'href'].map((name) => svg.getAttribute(name));
  expect(values).toEqual(['3', null, '4', null]);
  expect(() => svg.getAttribute(1)).toThrow(TypeError);
});

test("a template's content is in its HTML and nowhere else", () => {
  const div = first('<div>a<template>b<p>c</template><!--d--><script>e</script></div>f', 'div');
  const template = div.firstElementChild;
  expect([div.textContent, template.textContent]).toEqual(['ae', '']);
  expect([template.children, template.querySelector('p')]).toEqual([[], null]);
  expect(template.innerHTML).toBe('b<p>c</p>');
});

test.each([
  [
    '<p title="<&quot;\'&nbsp;&amp;>">&lt;"&nbsp;&amp;>',
    '<p title="&lt;&quot;\'&nbsp;&amp;&gt;">&lt;"&nbsp;&amp;&gt;</p>',
  ],
  ['<br/><svg><link/></svg><!--<--><?a b?>', '<br><svg><link></link></svg><!--<--><?a b?>'],
  ['<style><&</style><title><</title>', '<style><&</style><title>&lt;</title>'],
  ['<svg><style>&lt;</style></svg>', '<svg><style>&lt;</style></svg>'],
  ['<noscript>&lt;b></noscript>', '<noscript>&lt;b&gt;</noscript>'],
  ['<b>1<p>2</b>3', '<b>1</b><p><b>2</b>3</p>'],
])('%s is written as a browser writes it', (html, written) => {
  expect(parsePage(`<body>${html}`).body.innerHTML).toBe(written);
});

test('with scripting, noscript holds raw text', () => {
  const html = '<noscript><b>&lt;</noscript>';
  expect(first(html, 'noscript', { scripting: true }).outerHTML).toBe(html);
});

test('XHTML is written as XML, with the namespaces that it needs', () => {
  const xhtml = `<html xmlns="http://www.w3.org/1999/xhtml" xmlns:e="urn:e"><p><br/><i/><e:a/><b e:c="&#9;"/><style>&lt;</style></p></html>`;
  expect(first(xhtml, 'p', AS_XHTML).outerHTML).toBe(
    '<p xmlns="http://www.w3.org/1999/xhtml"><br /><i></i><e:a xmlns:e="urn:e"/><b xmlns:e="urn:e" e:c="&#9;"></b><style>&lt;</style></p>',
  );
});

test('start and end give the source of an element', () => {
  const html = '<ul><li>é<br><li>b</li></ul>';
  const elements = parsePage(Buffer.from(html)).querySelectorAll('body *');
  expect(elements.map(({ start, end }) => html.slice(start, end))).toEqual([
    html,
    '<li>é<br>',
    '<br>',
    '<li>b</li>',
  ]);
});

test('pages outlast other calls and their buffer', () => {
  const htmlOf = (index) => `<p title="é${index}">${`<b>text ${index}</b>`.repeat(3000)}</p>`;
  const buffer = Buffer.alloc(100_000);
  const pages = [0, 1, 2].map((index) =>
    parsePage(buffer.subarray(0, buffer.write(htmlOf(index)))),
  );
  buffer.fill(0);
  tokenize('<i>other</i>'.repeat(5000));
  expect(pages.map((page) => page.body.innerHTML)).toEqual([0, 1, 2].map(htmlOf));
});

test('a Response supplies its encoding, and the limits apply', async () => {
  const headers = { 'content-type': 'text/html; charset=koi8-r' };
  const page = await parsePageFromStream(new Response(Buffer.of(0xcd), { headers }));
  expect(page.body.textContent).toBe('м');
  const tooLarge = parsePageFromStream(new Response('<p>'.repeat(20)), { maxItems: 10 });
  await expect(tooLarge).rejects.toMatchObject({ code: 'tree-too-large' });
});

test('selectors agree with the members, and streams with whole inputs', () =>
  fc.assert(
    fc.property(fc.oneof(soup, treeSoup), chunkSizes, fc.boolean(), (text, sizes, scripting) =>
      check({ bytes: Buffer.from(text), text, sizes, scripting }),
    ),
    { ...SEEDED, numRuns: 1500 },
  ));
