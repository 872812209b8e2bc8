import { readFileSync } from 'node:fs';
import { extractLinks, extractUrls } from 'taglex';
import { describe, expect, test } from 'vitest';
import { outsidePath } from '../support/outside-data.js';

const valuesOf = (html, options) => extractUrls(html, options).map(({ value }) => value);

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
      valueStart: 12,
      valueEnd: 13,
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
  ['<img src srcset poster><script src=" "></script><link href=""><video poster><object data>', []],
  [
    '<a href><form action><svg><a href="#a"/><use href=" #no" xlink:href=""/></svg><img src=#b>',
    ['', '', '#a', '#b'],
  ],
  [
    '<body background=a><table background=b><col background=c><td background=d><p background=no>',
    ['a', 'b', 'c', 'd'],
  ],
  [
    '<meta name=OG:Image content=a><meta property=twitter:player content=b><meta property=og:image:alt content=no><meta property=og:url content>',
    ['a', 'b'],
  ],
  [
    '<p><template shadowrootmode=open><img src=a></template><template><style>url(no)</style>',
    ['a'],
  ],
  ['<body background=""><body background=no style=url(a)><body style=url(no)>', ['a']],
  ['<link href=a><p style=url(no)><html style=url(b)><frameset><frame src=c>', ['a', 'b', 'c']],
  ['<p><a href=a style=url(b)>1<p>2<p>3', ['a', 'b']],
  [
    '<svg><path fill="url(a#g) red" mask=url(#no) /></svg><p fill=url(no)><math style=url(b)>',
    ['a#g', 'b'],
  ],
  [
    '<style>url(a&amp;)</style><math><style>url(no)</style></math><svg><style>url(b&amp;)',
    ['a&amp;', 'b&'],
  ],
  ['<svg><style>url(a<!---->b<![CDATA[&amp;]]><g>no</g>c)</style>', ['ab&amp;c']],
  [
    '<style>@namespace url(no);@supports (a:url(no)){b{c:url(a)}}@import/**/"b" supports(a:url(no))</style>',
    ['a', 'b'],
  ],
  ['<style>a{b:-webkit-image-set("a" type("no"),url(b) 2x),"no"}</style>', ['a', 'b']],
  [
    '<style>\\75 rl(\\61 \\)) myurl(no) #url(no) url(n o) url("no\n url("b\\\nc</style>',
    ['a)', 'bc'],
  ],
  [
    '<iframe srcdoc="<iframe srcdoc=\'<img src=a&amp;amp;amp;>\'></iframe>" src=b></iframe>',
    ['a&', 'b'],
  ],
])('the URLs of %j', (html, values) => {
  expect(valuesOf(html)).toEqual(values);
});

test.each([
  ['<img srcset="&#x1F642; 1x,\r\nb&amp;c 2x">', ['&#x1F642;', 'b&amp;c']],
  ['<p style="a:url( &quot;\\61 &amp;&quot; )">', ['\\61 &amp;']],
  ['é<style>\r\nurl(  é\\) )</style>', ['é\\)']],
  ['<svg><style>&#32;url(<![CDATA[a]]>)url(b<g/>c)', ['a', 'b<g/>c']],
  [
    '<iframe srcdoc="&lt;a style=&quot;a:url(&amp;quot;a&amp;amp;b&amp;quot;)&quot;&gt;">',
    ['a&amp;amp;b'],
  ],
])('the offsets in %j are those of the URL as it is written', (html, sources) => {
  for (const input of [html, Buffer.from(html)]) {
    const spans = extractUrls(input).map(({ valueStart, valueEnd }) =>
      html.slice(valueStart, valueEnd),
    );
    expect(spans).toEqual(sources);
  }
});

test('a URL in a style element or a srcdoc names its own tag', () => {
  expect(extractUrls('x<style>url(a)</style><iframe srcdoc="&lt;p>&lt;img src=b>">')).toMatchObject(
    [
      { tag: 'style', attribute: '', start: 1 },
      { tag: 'img', attribute: 'src', start: 44 },
    ],
  );
});

test('a srcdoc has its own base, and an empty action has none', () => {
  const form = "<form action=''><button formaction=f>";
  const html = `<base href=/out/><iframe srcdoc="<img src=a>"></iframe><iframe srcdoc="<a href=b><base href=in/>${form}"></iframe>${form}`;
  expect(extractUrls(html, { baseUrl: 'https://a.test/p?q' }).map(({ url }) => url)).toEqual([
    'https://a.test/out/a',
    'https://a.test/out/in/b',
    'about:srcdoc',
    'https://a.test/out/in/f',
    'https://a.test/p?q',
    'https://a.test/out/f',
  ]);
});

test('what is fetched before the base does not follow it', () => {
  const tags =
    '<link rel=stylesheet href=a><link rel=next href=b><iframe srcdoc="<img src=c>"></iframe>';
  const references = extractUrls(`${tags}<base href=/b/>${tags}`, { baseUrl: 'https://a.test' });
  expect(references.map(({ url }) => new URL(url).pathname)).toEqual([
    '/a',
    '/b/b',
    '/c',
    '/b/a',
    '/b/b',
    '/b/c',
  ]);
});

test('XHTML has references and sections in a style', () => {
  const xhtml =
    '<html xmlns="http://www.w3.org/1999/xhtml"><style/><style>url(a&amp;) <![CDATA[url(b&amp;)]]></style></html>';
  expect(valuesOf(xhtml, { contentType: 'application/xhtml+xml' })).toEqual(['a&', 'b&amp;']);
});

test('further attributes are read on any element', () => {
  const attributes = ['data-src', 'Data-Lazy-Srcset', 'href'];
  const html =
    '<x-y DATA-LAZY-SRCSET="a 1x, b 2x" data-lazy-srcset=no data-lazy-srcsex=no href=c><img data-src=d><p data-src><a href>';
  for (const input of [html, Buffer.from(html)]) {
    expect(valuesOf(input, { attributes })).toEqual(['a', 'b', 'c', 'd', '']);
    expect(extractUrls(input, { attributes })[0]).toMatchObject({
      tag: 'x-y',
      attribute: 'data-lazy-srcset',
    });
    expect(valuesOf(input)).toEqual(['']);
  }
  for (const wrong of ['data-src', [1], ['a b'], ['']])
    expect(() => extractUrls('', { attributes: wrong })).toThrow(TypeError);
});

const casesPath = outsidePath('TAGLEX_MORE_CASES');

describe.skipIf(!casesPath)('further reported faults of other tools', () => {
  const all = casesPath ? JSON.parse(readFileSync(casesPath, 'utf8')) : [];
  const cases = all.filter(({ links, urls, resolved }) => links ?? urls ?? resolved);

  test.each(cases)('$id', ({ html, bytesHex, options, links, urls, resolved }) => {
    for (const input of bytesHex ? [Buffer.from(bytesHex, 'hex')] : [html, Buffer.from(html)]) {
      if (links) expect(extractLinks(input, options)).toMatchObject(links);
      if (urls) expect(valuesOf(input, options)).toEqual(urls);
      if (resolved) expect(extractUrls(input, options).map(({ url }) => url)).toEqual(resolved);
    }
  });
});

test('lists what an option replaces in a selectedcontent, since Chromium still requests it', () => {
  const html = '<select><button><selectedcontent><img src=a></button><option><img src=b></select>';
  expect(extractUrls(html).map(({ value }) => value)).toEqual(['a', 'b']);
});
