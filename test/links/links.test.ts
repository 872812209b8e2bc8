import { readFileSync } from 'node:fs';
import { extractLinks, extractLinksFromStream, extractUrls } from 'taglex';
import { describe, expect, test } from 'vitest';
import { cut, streamOf } from '../support/chunks.js';
import { outsidePath } from '../support/outside-data.js';

const casesPath = outsidePath('TAGLEX_CASES');

describe.skipIf(!casesPath)('reported faults of other tools', () => {
  const cases = casesPath ? JSON.parse(readFileSync(casesPath, 'utf8')) : [];

  test.each(cases)('$id', async ({ html, bytesHex, baseUrl, links, urls }) => {
    const bytes = bytesHex ? Buffer.from(bytesHex, 'hex') : Buffer.from(html);
    for (const input of bytesHex ? [bytes] : [bytes, html]) {
      expect(extractLinks(input, { baseUrl })).toMatchObject(links);
      expect(await extractLinksFromStream(streamOf(cut(input, [1])), { baseUrl })).toMatchObject(
        links,
      );
      if (urls) expect(extractUrls(input).map(({ value }) => value)).toEqual(urls);
    }
  });
});

test('a link has these fields, and a url only if the address is known', () => {
  const html = 'é<a name=top></a><A REL="Next x" href=" ?a&amp;b ">On</A>';
  const link = { href: ' ?a&b ', text: 'On', label: 'On', rel: 'Next x', start: 17 };
  expect(extractLinks(html)).toStrictEqual([link]);
  expect(extractLinks(html, { baseUrl: new URL('https://a.test/p') })).toStrictEqual([
    { ...link, url: 'https://a.test/p?a&b' },
  ]);
});

test.each([
  ['<a href>\n a&nbsp;\xa0 b\0c&#32;<!--x--><i> </i></a>', ['a bc']],
  ['<a href>&am<b>p;</b> \u3000x\u3000</a>', ['&amp; \u3000x\u3000']],
  ['<a href>a<template></a><a href>b</template>c</a>d', ['ac']],
  ['<a href>a<iframe>b</iframe><textarea>c</textarea>', ['ac']],
  [
    '<a href><svg><desc>a</desc><style>b</style><text><![CDATA[&lt;]]></text><title>c</svg>d',
    ['&lt;d'],
  ],
  ['<a href>a<table><td>b<td>c</table>d</a>', ['a b c d']],
  ['<table><td><a href>a<table><td>b</table>c</tr><td>d', ['a b c']],
  ['<table><td><a href>a</th>b</thead>c</tbody>d', ['abc']],
  ['<table><caption><a href>a<tr><td>b', ['a']],
  ['<a href>a<td>b</a>', ['ab']],
  ['<a href>a<a name=n>b</a>', ['a']],
  ['<a href="x"/>a', ['a']],
  ['<svg><a href="x"/>a<a xlink:href=y>b</a></svg><a xlink:href=z>c', ['', 'b']],
  ['<math><a href>a</a></math>', []],
])('the texts of %j', async (html, texts) => {
  expect(extractLinks(html).map(({ text }) => text)).toEqual(texts);
  expect(await extractLinksFromStream(streamOf(cut(html, [1])))).toEqual(extractLinks(html));
});

test('a cell ends a link in a fragment of a table', () => {
  expect(extractLinks('<td><a href>a<td>b', { context: 'tr' })[0].text).toBe('a');
});

test.each([
  ['<a href aria-label=" A  a " aria-label=no title=T>text<img alt=I></a>', 'A a'],
  ['<a href aria-label=" " title=T>text<img alt=I></a>', 'text'],
  ['<a href title=T><img alt=""><img alt=I><img alt=J></a>', 'I'],
  ['<a href title=T><svg><title>S</title></svg><img alt=I></a>', 'S'],
  ['<img alt=I><a href title=T><template><img alt=J></template></a>', 'T'],
  ['<a href><i title=" t "></i><svg aria-label=no></svg></a>', 't'],
  ['<a href><svg aria-label=L title=no></svg></a>', 'L'],
  ['<a href title=T><i aria-label=no></i></a>', 'T'],
  ['<a href><i title=no></i><img alt=I></a>', 'I'],
  ['<area href alt=A title=no>', 'A'],
  ['<a href></a>', ''],
])('the label of %j', (html, label) => {
  expect(extractLinks(html)[0].label).toBe(label);
});

describe('url', () => {
  const baseUrl = 'https://a.test/dir/page';

  test.each([
    ['<a href="http://[">', null],
    ['<a href="">', baseUrl],
    ['<base href="http://["><base href=/b/><a href=x>', 'https://a.test/dir/x'],
    ['<base href="javascript:1"><a href=x>', 'https://a.test/dir/x'],
    [
      '<template><base href=/t/></template><svg><base href=/s/></svg><a href=x>',
      'https://a.test/dir/x',
    ],
    ['<a href=x></a><base href=//b.test/c/>', 'https://b.test/c/x'],
  ])('of %j', (html, url) => {
    expect(extractLinks(html, { baseUrl })[0].url).toBe(url);
  });

  test.each([
    [
      'shift_jis',
      '/&#x65e5;?&#x65e5; \n&#x1F642; ',
      'https://a.test/%E6%97%A5?%93%FA%20%26%23128578%3B',
    ],
    ['windows-1252', '?&eacute;#&eacute;', `${baseUrl}?%E9#%C3%A9`],
    ['windows-1252', '#?&eacute;', `${baseUrl}#?%C3%A9`],
    ['windows-1252', 'mailto:a?&eacute;', 'mailto:a?%C3%A9'],
  ])('has its query in %s: %j', (encoding, href, url) => {
    expect(
      extractLinks(Buffer.from(`<meta charset=${encoding}><a href="${href}">`), { baseUrl })[0].url,
    ).toBe(url);
  });

  test('needs an absolute baseUrl', () => {
    expect(() => extractLinks('', { baseUrl: 'a.test' })).toThrow(
      expect.objectContaining({ code: 'invalid-base-url' }),
    );
  });
});

test.each([
  ['<span><div><svg></span><style><a href=/>r</a></style>', ['r']],
  ['<svg><a href=/><text>t</text></svg><p>rest', ['t']],
  ['<object><a href=/>t</object><p>rest', ['t']],
  ['<a href=/><table><tr><td>x</a>y</td></tr></table>z', ['xy z']],
  ['<table><a href=/><tr><td>cell', ['']],
  ['<svg><a href=/>a<title>no<a href=/>b</a>no</title>c', ['ac', 'b']],
  ['<p><a href=/>a<p>b</a>c', ['a b']],
  ['<a href=/>a<div>b</a>c', ['a b']],
  ['<a href=/>a<object><a href=/>b</a><a name=n>c</a></object>d', ['acd', 'b']],
  ['<a href=/></a><frameset><a href=/>', []],
  [
    '<p><template shadowrootmode=open><a href=/>a</a></template><template shadowrootmode=open><a href=/>no',
    ['a'],
  ],
  ['<x-y><template shadowrootmode=CLOSED><a href=/>a', ['a']],
  [
    '<li><template shadowrootmode=open><a href=/>no</template><xy><template shadowrootmode=open><a href=/>no',
    [],
  ],
  ['<template><p><template shadowrootmode=open><a href=/>no', []],
  ['<a href=/>a<area href=/ alt=no>b</a><svg><area href=/>', ['ab', '']],
])('as in the tree, %j has the texts %j', async (html, texts) => {
  expect(extractLinks(html).map(({ text }) => text)).toEqual(texts);
  expect(await extractLinksFromStream(streamOf(cut(html, [1])))).toEqual(extractLinks(html));
});
