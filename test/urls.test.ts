import fc from 'fast-check';
import { extractUrls, rewriteUrls, tokenize } from 'taglex';
import { describe, expect, test } from 'vitest';
import { SEEDED, soup } from './support/soup.js';

const valuesOf = (html) => extractUrls(html).map(({ value }) => value);

test('a reference has these fields', () => {
  expect(
    extractUrls('x<link href=a rel=icon><base href=/b/>', { baseUrl: 'https://a.test' }),
  ).toStrictEqual([
    {
      value: 'a',
      tag: 'link',
      attribute: 'href',
      rel: 'icon',
      start: 1,
      url: 'https://a.test/b/a',
    },
  ]);
});

test.each(
  `a href, a ping, area href, area ping, link href, link imagesrcset, img src, img srcset, source src,
  source srcset, script src, iframe src, embed src, object data, video src, video poster,
  audio src, track src, input src, input formaction, button formaction, form action, blockquote cite,
  q cite, ins cite, del cite`
    .split(/,\s+/)
    .map((pair) => pair.split(' ')),
)('<%s %s> holds a URL', (tag, attribute) => {
  expect(
    extractUrls(`<div ${attribute}=no><${tag} ${attribute}=x ${attribute}=again>`),
  ).toMatchObject([{ value: 'x', tag, attribute }]);
});

test.each([
  [
    '<svg><use href=a xlink:href=b /><image href=c src=no /><textPath href=d /></svg><use href=no>',
    ['a', 'b', 'c', 'd'],
  ],
  ['<template><img src=no></template><!--<img src=no>--></a href=no><math><a href=no>', []],
  ['<frameset><frame src=a></frameset><img src=no>', ['a']],
  ['<p>x<frame src=no>', []],
  ['<a ping=" a\nb,c ">', ['a', 'b,c']],
  ['<img srcset=" ,a,b 1.5x , c,, d 100w 50h,e">', ['a,b', 'c', 'd', 'e']],
  ['<img srcset="no 1x 2x, no 0w, no 5h, no (a, b) , no 1.x, a .5e1x, no (">', ['a']],
  ['<meta http-equiv=Refresh content="5 ; URL = \'a b\' c">', ['a b']],
  ['<meta content="0,/a;b" http-equiv=refresh>', ['/a;b']],
  ['<meta http-equiv=refresh content=".5 urn:x">', ['urn:x']],
  [
    '<meta http-equiv=refresh content="5"><meta http-equiv=refresh content="5; "><meta http-equiv=refresh content="url=no"><meta http-equiv=refresh content="5x;no"><meta name=refresh content="0;no">',
    [],
  ],
])('the URLs of %j', (html, values) => {
  expect(valuesOf(html)).toEqual(values);
});

describe('rewriteUrls', () => {
  test.each([
    ['<A HREF = x  id=1>', '/y', '<A HREF = /y  id=1>'],
    ['<a href=x>', 'a "b"', '<a href="a &quot;b&quot;">'],
    ['<a href=x id=1>', '', '<a href="" id=1>'],
    ["<a href='x'>", `'"&<`, `<a href='&#39;"&amp;&lt;'>`],
    ['<a href/>', 'y', '<a href="y"/>'],
    ['<a href=>', 'y', '<a href=y>'],
    [
      '<img srcset="k&amp;&#x1F642; 1x,\r\nx&#32;2x">',
      ',a b,',
      '<img srcset="k&amp;&#x1F642; 1x,\r\n%2Ca%20b%2C&#32;2x">',
    ],
    ['<img srcset="x 1x, k 2x">', '', '<img srcset=", k 2x">'],
    ['<a ping="k&#32x">', '1', '<a ping="k&#32;1">'],
    [
      `<meta http-equiv=refresh content="0;url='x'">`,
      "a'b",
      `<meta http-equiv=refresh content="0;url='a%27b'">`,
    ],
    [
      '<meta http-equiv=refresh content=0;x>',
      'url=y',
      '<meta http-equiv=refresh content="0;url=url=y">',
    ],
  ])('in %j writes %j', (html, url, expected) => {
    expect(rewriteUrls(html, ({ value }) => (value.startsWith('k') ? undefined : url))).toBe(
      expected,
    );
  });

  test('takes bytes, resolves, and lets its callback tokenize', () => {
    const page = Buffer.from('<meta charset=latin1>\xe9<a href=x><a href=y>', 'latin1');
    const rewrite = ({ url }) => tokenize(url)[0].data;
    expect(rewriteUrls(page, rewrite, { baseUrl: 'https://a.test' })).toBe(
      '<meta charset=latin1>é<a href=https://a.test/x><a href=https://a.test/y>',
    );
  });

  const anyUrl = fc.oneof(
    fc.string({ minLength: 1, unit: 'binary' }),
    fc.string({
      minLength: 1,
      unit: fc.constantFrom(...'"\'<>&=`/,;() \t\n\r\f\0a1', '&amp;', 'url=', '</script>'),
    }),
  );
  const lists = fc.constantFrom(
    '<img srcset="a&amp;b 1x,\r\nc, d 2x" id=e>',
    '<img srcset=a,b>',
    "<a ping='a&#32;b' href=c>",
    '<meta http-equiv=refresh content=0;a>',
    '<meta http-equiv=refresh content="0 a">',
    '<meta http-equiv=refresh content="0; url=&quot;a&quot;">',
  );
  const URL_ATTRIBUTES = /^(?:href|src|srcset|ping|content)$/;
  const withoutUrls = (html) =>
    tokenize(html).map(({ start, end, attrs, ...token }) => ({
      ...token,
      rest:
        attrs?.map(({ name, value }) => (URL_ATTRIBUTES.test(name) ? name : [name, value])) ??
        html.slice(start, end),
    }));
  /** Undoes the percent-encoding that lists need. */
  const plain = (url) =>
    url
      .replace(/%(0[9ACD]|2[027C])/g, (code) => decodeURIComponent(code))
      .replaceAll('\0', '\uFFFD');

  test('changes the chosen values and nothing else, whatever the string', () => {
    fc.assert(
      fc.property(
        lists,
        soup,
        fc.array(fc.option(anyUrl, { nil: undefined }), { minLength: 1 }),
        (list, rest, urls) => {
          const html = list + rest;
          let turn = 0;
          const rewritten = rewriteUrls(html, () => urls[turn++ % urls.length]);
          const expected = valuesOf(html).map((value, index) => urls[index % urls.length] ?? value);
          expect(valuesOf(rewritten).map(plain)).toEqual(expected.map(plain));
          expect(withoutUrls(rewritten)).toEqual(withoutUrls(html));
        },
      ),
      SEEDED,
    );
  });
});

test('bytes are rewritten as their text is, wherever a window ends', () => {
  const tags = `<a href="/é&amp;x"><img srcset='a 1x, b 2x' src=c><a href>`;
  const rewrite = ({ value }) => `/p ${value}`;
  const expected = rewriteUrls(tags, rewrite);
  expect(expected).toContain('src="/p c"');
  for (let length = 16384 - tags.length - 2; length <= 16384; length++) {
    const filler = 'x'.repeat(length);
    const page = Buffer.from(filler + tags + filler);
    expect(rewriteUrls(page, rewrite, { encoding: 'utf-8' })).toBe(filler + expected + filler);
  }
  expect(rewriteUrls(new Uint8Array(0), rewrite)).toBe('');
});

test('a URL that does not resolve stays when all are made absolute', () => {
  const html = '<a href=x><a href="http://[">';
  expect(rewriteUrls(html, ({ url }) => url, { baseUrl: 'https://a.test' })).toBe(
    '<a href=https://a.test/x><a href="http://[">',
  );
});
