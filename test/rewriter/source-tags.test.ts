// Handlers are called for the tags of the source, as on Cloudflare.

import { HTMLRewriter } from 'taglex/rewriter';
import { expect, test } from 'vitest';
import { rewriteInChunks } from '../support/rewriter.js';

const SCRIPT = ['<script src=s></script>', { html: true }];

function seen(selector, html, options?) {
  const tags = [];
  const element = ({ tagName, attributes }) =>
    tags.push([tagName, ...[...attributes].flat()].join(' '));
  expect(new HTMLRewriter(options).on(selector, { element }).transform(html)).toBe(html);
  return tags;
}

test.each(['{"a":1}', '\x89PNG\r\n\x1a\n\0\0', '<li>a</li>', '<title>t</title><p>a', ''])(
  '%j has no head or body to add to',
  async (text) => {
    const bytes = Buffer.from(text, 'latin1');
    const rewriter = new HTMLRewriter().on('html, head, body', {
      element: (each) => each.append(...SCRIPT),
    });
    expect(Buffer.from(rewriter.transform(bytes))).toEqual(bytes);
    expect(await rewriteInChunks(rewriter, bytes, [2])).toEqual(bytes);
  },
);

test('a list of allowed tags need not name those that are implied', () => {
  const element = (each) => /^(?:p|table|td)$/.test(each.tagName) || each.remove();
  const html = '<p>a</p><table><td>b</table>';
  expect(new HTMLRewriter().on('*', { element }).transform(`${html}<hr>`)).toBe(html);
});

test.each([
  ['*', 'a</p></br><p><b>c<p>d', ['p', 'b', 'p']],
  ['body', '<head><img></head><body class=a>', ['body class a']],
  ['body', '<body id=1><body id=2>', ['body id 1', 'body id 2']],
  ['.a i', '<head><img></head><body class=a><i>', ['i']],
  ['head', '<head id=1></head><body><head id=2>', ['head id 1']],
  ['body > p', '<p>', ['p']],
  ['table > tr, tbody > .a', '<table><tr><tr class=a>', ['tr', 'tr class a']],
  ['table > tr', '<table><tbody><tr>', []],
  ['td', '<tr><td>a', ['td']],
  ['td, frameset', '<p>a<td id=1><frameset>', ['td id 1', 'frameset']],
  ['image', '<rss><image><url>u</url></image>', ['image']],
  ['use[xlink\\:href]', '<svg><use xlink:href=a /></svg>', ['use xlink:href a']],
  [
    '.ad',
    '<p class=address><p class="b ad"><p class=bad><p class=a&#100;>',
    ['p class b ad', 'p class a&#100;'],
  ],
])('%s in %s', (selector, html, expected) => {
  expect(seen(selector, html)).toEqual(expected);
});

test('a name keeps its prefix in XML', () => {
  const feed = '<rss><title/><media:title/><image><link>a</link></image></rss>';
  const options = { contentType: 'application/rss+xml' };
  expect(seen('title, image link', feed, options)).toEqual(['title', 'link']);
  expect(seen('media\\:title', feed, options)).toEqual(['media:title']);
});

test('what is added to a body that opened early is written once', () => {
  const rewriter = new HTMLRewriter().on('body', {
    element: (body) => body.prepend('1').append('2'),
  });
  expect(rewriter.transform('<head><img></head><body>a</body>')).toBe(
    '<head><img></head><body>1a2</body>',
  );
});

test('a run of text comes whole, and then an empty last chunk', () => {
  const chunks = [];
  const text = (chunk) => chunks.push(JSON.parse(JSON.stringify(chunk)));
  new HTMLRewriter().on('p', { text }).transform('<p>a &amp; b</p>');
  expect(chunks).toEqual([
    { text: 'a &amp; b', lastInTextNode: false, removed: false },
    { text: '', lastInTextNode: true, removed: false },
  ]);
});

test('a template for a marker stays where the source has it', () => {
  const html =
    '<main><?start name="a">Wait<?end></main><template for="a"><a href=/l>l</a></template>';
  expect(seen('main a', html)).toEqual([]);
  expect(seen('template a', html)).toEqual(['a href /l']);
});
