import * as fc from 'fast-check';
import { extractMetadata } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { expect, test } from 'vitest';
import { SEEDED, treeSoup } from '../support/soup.js';

const block = (json) => `<script type="application/ld+json">${json}</script>`;

test('a page without metadata has empty values', () => {
  const none = { title: '', lang: '', description: '', canonical: null };
  expect(extractMetadata('')).toEqual({ ...none, robots: [], meta: {}, links: [], jsonLd: [] });
});

test.each([
  ['<svg><title>h</title></svg><title> a\n &amp; b </title><title>h</title>', { title: 'a & b' }],
  ['<title></title><title>h</title>', { title: '' }],
  ['<template><title>h</title></template><p><template shadowrootmode=open><title>h', { title: '' }],
  ['<p><html lang=fr><html lang=de>', { lang: 'fr' }],
  ['<p><meta name=Description content=a><meta name=description content=b>', { description: 'a' }],
  [
    '<meta name=a property=B content=1><meta name=b property=b content=2><meta name=c>',
    { meta: { a: ['1'], b: ['1', '2'] } },
  ],
  [
    '<meta name=robots content="NoIndex nofollow, max-snippet: 9 ,noindex">',
    { robots: ['noindex', 'nofollow', 'max-snippet: 9'] },
  ],
  ['<link rel="Alternate  CANONICAL" href=a>', { canonical: 'a' }],
  [
    '<link href=a type=b hreflang=c sizes=d title=e><link rel=f>',
    { links: [{ rel: [], href: 'a', type: 'b', hreflang: 'c', sizes: 'd', title: 'e' }] },
  ],
  [
    '<link href=a><p><title>h</title><meta name=h content=h><frameset>',
    { title: '', meta: {}, links: [expect.anything()] },
  ],
  [
    block('/*<![CDATA[*/ {"a":"]]>\n\t"}; /*]]>*/') + block('<!--[1]-->') + block(' '),
    { jsonLd: [{ a: ']]>\n\t' }, [1]] },
  ],
  [
    '<meta itemprop="datePublished name" name=name content=1><p itemprop=h>h',
    { meta: { name: ['1'], datepublished: ['1'] } },
  ],
  [
    block('{&quot;a&quot;:&quot;b &amp; c&quot;}') + block('{"a":"&quot;"}'),
    { jsonLd: [{ a: 'b & c' }, { a: '&quot;' }] },
  ],
  [block('<!-- a note -->[1]') + block('/* a */ // b\n[2]'), { jsonLd: [[1], [2]] }],
  ['<script type=" Application/LD+JSON; a">1</script><script>2</script>', { jsonLd: [1] }],
])('the metadata of %j', (html, expected) => {
  for (const from of [html, Buffer.from(html), parsePage(html)])
    expect(extractMetadata(from)).toEqual(expect.objectContaining(expected));
});

test('links are resolved against the base', () => {
  const html =
    '<link rel=canonical href=a><link href=http://[><template><base href=/h/></template><base href=/d/>';
  const options = { baseUrl: 'https://a.test/' };
  for (const { canonical, links } of [
    extractMetadata(html, options),
    extractMetadata(parsePage(html, options)),
  ]) {
    expect(canonical).toBe('https://a.test/d/a');
    expect(links.map(({ url }) => url)).toEqual([canonical, null]);
  }
});

test('keys are plain data', () => {
  const { meta } = extractMetadata('<meta name=__proto__ content=a>');
  expect(Object.entries(meta)).toEqual([['__proto__', ['a']]]);
  expect(meta.constructor).toBeUndefined();
});

test('a block that is not JSON, or is too deep, gives a warning', () => {
  const warnings = [];
  const html = block('{a') + block('['.repeat(9000) + ']'.repeat(9000)) + block('{}');
  const { jsonLd } = extractMetadata(html, { onWarning: (warning) => warnings.push(warning) });
  expect(jsonLd).toEqual([{}]);
  expect(warnings.map(({ code, message }) => [code, message.slice(0, 15)])).toEqual([
    ['invalid-json-ld', 'JSON-LD block 1'],
    ['invalid-json-ld', 'JSON-LD block 2'],
  ]);
});

test.each([
  '<meta name=a content=b>'.repeat(30),
  `<link href=a rel="${'a '.repeat(30)}">`,
  block(`[${'0,'.repeat(30)}0]`),
])('maxItems bounds %s', (html) => {
  expect(() => extractMetadata(html, { maxItems: 20 })).toThrow(/more than 20 items of metadata/);
});

test('an element has no metadata', () => {
  expect(() => extractMetadata(parsePage('').body)).toThrow(TypeError);
});

test('HTML and its page have the same metadata', async () => {
  const tags = [
    '<meta name=a content=1>',
    '<meta name=a content=2>',
    '<link href=l>',
    '<title>t</title>',
    '<base href=b/>',
    block('1'),
  ];
  const options = { baseUrl: 'https://a.test/' };
  await fc.assert(
    fc.property(
      fc.array(fc.oneof(treeSoup, fc.constantFrom(...tags)), { maxLength: 6 }),
      (parts) => {
        const html = parts.join('');
        expect(extractMetadata(parsePage(html, options))).toEqual(extractMetadata(html, options));
      },
    ),
    SEEDED,
  );
});
