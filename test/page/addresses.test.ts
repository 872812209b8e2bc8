import { parsePage, parsePageFromStream } from 'taglex/page';
import { expect, test } from 'vitest';
import { LARGE, underHeapCap } from '../support/heap-cap.js';

const baseUrl = 'https://a.test/b/c';
const last = (html, options) => parsePage(html, options).querySelectorAll('*').at(-1);

test.each([
  ['<a href=" d?e&amp;é " src=x>', 'https://a.test/b/d?e&%C3%A9', undefined],
  ['<img href=x src=/d>', undefined, 'https://a.test/d'],
  ['<div href=x src=x>', undefined, undefined],
  ['<a>', '', undefined],
  ['<a href>', baseUrl, undefined],
  ['<a href=//[>', '//[', undefined],
  ['<base href=d/><base href=e/><a href=f>', 'https://a.test/b/d/f', undefined],
  ['<template><base href=d/></template><a href=f>', 'https://a.test/b/f', undefined],
  ['<p><base href=d/>', 'https://a.test/b/d/', undefined],
  ['<p><base>', baseUrl, undefined],
  ['<svg><use xlink:href=d>', 'https://a.test/b/d', undefined],
  ['<svg><a xlink:href=d href=e>', 'https://a.test/b/e', undefined],
  ['<svg><script src=d>', undefined, undefined],
  ['<math><a href=d>', undefined, undefined],
])('href and src of %s', (html, href, src) => {
  const element = last(html, { baseUrl });
  expect([element.href, element.src]).toEqual([href, src]);
});

test.each([
  ['<a href=../d>', '../d'],
  ['<a href=//a.test/d>', '//a.test/d'],
  ['<a href=HTTP://A.test>', 'http://a.test/'],
  ['<base href=/b/><a href=d>', 'd'],
  ['<base href=https://a.test/b/><a href=d>', 'https://a.test/b/d'],
])('without an address, %s gives %s', (html, href) => {
  expect(last(html).href).toBe(href);
});

test("a Response supplies the address, and a query is in the page's encoding", async () => {
  const headers = { 'content-type': 'text/html; charset=koi8-r' };
  const response = new Response(Buffer.from('<a href=?\xcd>', 'latin1'), { headers });
  Object.defineProperty(response, 'url', { value: baseUrl });
  expect((await parsePageFromStream(response)).querySelector('a').href).toBe(`${baseUrl}?%CD`);
});

test('a long base is charged once for each link, however often that is read', () => {
  const link = last(`<base href=/${'b'.repeat(100_000)}/><a href=c>`, { baseUrl });
  for (let turn = 0; turn < 100; turn++) expect(link.href).toMatch(/b\/c$/);
});

test('a long base with many links is refused within a small heap', LARGE, async () => {
  const html = `'<base href=https://a.test/' + '€'.repeat(8e4) + '/>' + '<a href=x>'.repeat(25e3)`;
  const hrefs = `parsePage(${html}).querySelectorAll('a').map((a) => a.href.toUpperCase()).length`;
  expect(await underHeapCap(hrefs, { from: 'taglex/page', megabytes: 128 })).toEqual({
    refused: 'url-too-large',
  });
});

test('a refused base is read only once', () => {
  const page = parsePage(`<base href=https://${'é'.repeat(100_000)}/><a href=x><a href=y>`);
  const [first, second] = page.querySelectorAll('a').map((link) => {
    try {
      return link.href;
    } catch (error) {
      return error;
    }
  });
  expect(first.code).toBe('url-too-large');
  expect(second).toBe(first);
});
