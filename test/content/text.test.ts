import { extractText } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { expect, test } from 'vitest';
import { TEXT_CASES } from './text-cases.js';

const shadow = (content) => `<template shadowrootmode=open>${content}</template>`;

test.each(TEXT_CASES)('the text of %j', (html, text) => {
  expect(extractText(html)).toBe(text);
  expect(extractText(Buffer.from(html))).toBe(text);
  expect(extractText(parsePage(html))).toBe(text);
});

test.each([
  [`<div>h${shadow('a')}h</div>b`, 'a\nb'],
  [`<div>${shadow('a<slot>h</slot>d')}b<i>c</i></div>`, 'abcd'],
  [
    `<div>${shadow('<slot name=y></slot><slot name=x></slot>')}<i slot=x>b</i><i slot=y>a</i>h</div>`,
    'ab',
  ],
  [`<div>${shadow('<slot name=x>a</slot><slot></slot><slot>c</slot>')}b</div>`, 'abc'],
  [`<div>${shadow(`<span>${shadow('a<slot></slot>c')}<slot></slot></span>`)}b</div>`, 'abc'],
  [`<div>${shadow('<p hidden><slot></slot></p>a')}h</div>`, 'a'],
  [`<div>${shadow('a')}${shadow('h')}</div>`, 'a'],
])('a shadow root is shown as it is rendered: %s', (html, text) => {
  expect(extractText(html)).toBe(text);
  expect(extractText(parsePage(`<main>${html}</main>h`).querySelector('main'))).toBe(text);
});

test('slots can nest deeper than the stack', () => {
  const host = `<div>${shadow(`${'<span>'.repeat(200)}<slot></slot>`)}`;
  expect(extractText(`${host.repeat(200)}a`)).toBe('a');
});

test.each([
  ['<p hidden>a<b hidden>h</b></p>h', 'p', 'a'],
  ['<div hidden><p>a</p>h</div>', 'p', 'a'],
  ['<title> a  b </title>h', 'title', 'a b'],
  ['<pre><code> a\n b</code>h</pre>', 'code', ' a\n b'],
  ['<table><tr><td>a<td>b<tr><td>h', 'tr', 'a\tb'],
  ['<select><option>a<option>h', 'option', 'a'],
  ['<title>h</title>a', 'html', 'a'],
  ['<img>h', 'img', ''],
])('an element is shown when asked for: %s', (html, selector, text) => {
  expect(extractText(parsePage(html).querySelector(selector))).toBe(text);
});

test('a body that waits for a script to show it has its text', () => {
  expect(extractText('<body style="display:none">a')).toBe('a');
});

test('options apply', () => {
  const html = 'a<noscript>b</noscript><canvas>c</canvas>';
  expect(extractText(html, { scripting: true })).toBe('a');
  expect(extractText(parsePage(html, { scripting: true }))).toBe('a');
  expect(extractText('<td>a<td>b', { context: 'tr' })).toBe('a\tb');
  expect(extractText('a<td>b</td>c', { context: 'tr' })).toBe('a\nb\nc');
  expect(extractText(Buffer.of(0xcd), { contentType: 'text/html; charset=koi8-r' })).toBe('м');
  expect(() => extractText('<p><p><p>', { maxItems: 3 })).toThrow(/maxItems/);
  expect(() => extractText({})).toThrow(TypeError);
  expect(() => extractText(null)).toThrow('a page or an element');
});

test('a long text keeps its surrogates', () => {
  const text = `a${'🙂'.repeat(40_000)}\ud800`;
  expect(extractText(text) === text).toBe(true);
});

test.each([
  ['a<div hidden=until-found>b</div>', 'a\nb'],
  ['<div role=tabpanel>a</div><div role=tabpanel hidden>b<p hidden>h</p></div>', 'a\nb'],
  ['a<!--$?--><template id="B:0"></template>Wait<!--/$-->c<div hidden id="S:0">b</div>', 'abc'],
  [
    '<body><!--$?--><template id="B:0"></template><!--$-->Wait<!--/$-->Wait<!--/$-->d<div hidden id="S:0">a<template id="P:1"></template>c</div><div hidden id="S:1">b</div>',
    'abcd',
  ],
  ['<p><!--$?--><template id="B:0"></template>Wait<!--/$--></p>', 'Wait'],
  ['<div hidden id="S:0">a<template id="P:0"></template></div>', 'a'],
])('what a reader reaches is shown: %s', (html, text) => {
  expect(extractText(html)).toBe(text);
  expect(extractText(parsePage(html))).toBe(text);
});

test('exclude leaves out what matches, with its content', () => {
  const html = '<nav>h</nav><main><p>a<span class=ad>h</span><p>h<p>b</main>';
  const exclude = 'nav, .ad, p:has(.ad) + p';
  expect(extractText(html, { exclude })).toBe('a\n\nb');
  expect(
    extractText(parsePage(html).querySelector('main'), { exclude: ':scope > :not(:last-child)' }),
  ).toBe('b');
  expect(extractText(html, { exclude: 'nav, p:contains(ah)' })).toBe('h\n\nb');
  expect(() => extractText(html, { exclude: 'p[' })).toThrow(/selector/);
  expect(() => extractText(html, { exclude: 1 })).toThrow(TypeError);
  expect(() => extractText(html, { main: 'yes' })).toThrow(TypeError);
});
