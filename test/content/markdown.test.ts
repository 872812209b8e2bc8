import { load } from 'cheerio';
import * as fc from 'fast-check';
import { extractMarkdown } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { expect, test } from 'vitest';
import { attackSoup, markdownSoups } from '../support/content-soup.js';
import { checkHarmless, checkMarkdown, render } from '../support/markdown-judge.js';
import { realPages } from '../support/outside-data.js';
import { SEEDED } from '../support/soup.js';

test.each([
  ['<h1>a</h1><h6>b<br>c <p>d #</h6>e<hr>', '# a\n\n###### b c d \\#\n\ne\n\n---'],
  ['a<br>b<br><br>c<br>', 'a  \nb\n\nc'],
  ['<p>&nbsp;</p>&nbsp;a&nbsp;b&nbsp; c', 'a\xa0b c'],
  ['<b> a </b>b<i>c</i>d <s>e</s> <b><i>f</i></b>', '**a** b*c*d ~~e~~ ***f***'],
  ['<b>a</b><strong>b</strong> <b>c</b><i>d</i> <b></b>', '**ab** **c***d*'],
  ['<b>Note:</b>a <b>(b)</b>c', '**Note**:a (b)c'],
  ['<b><p>a<p>b', '**a**\n\n**b**'],
  [
    '<code>a*</code><kbd>b</kbd> <code>`c</code> <code><a href=u>d</a></code>',
    '`a*b` `` `c `` [`d`](u)',
  ],
  ['<a href=u><code>a]:b</code></a>', '[`a]`:`b`](u)'],
  ['<pre class=lang-c>a\n\n\tb<br>```\n</pre>', '````c\na\n\n\tb\n```\n````'],
  ['<blockquote><pre>a\n\nb</pre><p>c', '> ```\n> a\n>\n> b\n> ```\n>\n> c'],
  ['<ul><li>a<ul><li>b</ul><li><li><p>c<p>d</ul>', '- a\n  - b\n-\n- c\n\n  d'],
  ['<ul><li>a</li><ul><li>b</ul></ul><ul><li>c</ul>', '- a\n  - b\n\n* c'],
  ['<ol start=9><li>a<li>b<ol start=2><li>c</ol><li value=20>d', '9. a\n10. b\n\n    2. c\n20. d'],
  ['<ol start=10><li></li><ol>a', '10.\n\na'],
  ['<li><hr>', '- ___'],
  ['<select><option>a<option>b</select>', 'a  \nb'],
  ['a <math><mn>1</mn><mo>+</mo><mi>x</mi></math> b', 'a 1 + x b'],
  ['a!<a href="/b c(1)">[d]</a><a href=e></a>', 'a\\![\\[d\\]](/b%20c(1))'],
  ['<a href=u><h2>a</h2><img src=i alt=" b\n*"></a>', '## [a](u)\n\n[![b \\*](i)](u)'],
  ['<a href=1>a<object><a href=2>b</a></object>c</a>', '[a](1)[b](2)[c](1)'],
  ['<img src="data:image/png,x" alt=a><img src="data:,">', '![a]()'],
  [
    '<table><caption>t<tr><th>a<th>b<tr><td>c|<br>d<td><code>|</code></table>',
    't\n\n| a | b |\n| --- | --- |\n| c\\|; d | `\\|` |',
  ],
  [
    '<table><tr><td rowspan=2>a<td>b<tr><td>c<tr><td colspan=99>d</table>',
    '| | |\n| --- | --- |\n| a | b |\n| | c |\n| d | |',
  ],
  [
    '<table><thead><tr><th rowspan=2>a<th>b<tbody><tr><td>c<td>d</table>',
    '| a | b |\n| --- | --- |\n| c | d |',
  ],
  ['<table><tr><td>a<td>b</table>', 'a\n\nb'],
  ['<table role=presentation><tr><th>a<th>b</table>', 'a\n\nb'],
  ['<table><tr><th><h2>a</h2><th>b</table>', '## a\n\nb'],
  ['<table><tr><td><li>a<td>b<tr><td>c</table>', '- a\n\nb\n\nc'],
  ['<table><tr><th>a<td><table><th>b</table></table>', 'a\n\n| b |\n| --- |'],
])('the Markdown of %j', (html, markdown) => {
  expect(extractMarkdown(html)).toBe(markdown);
  checkMarkdown(html);
});

test.each([
  'snake_case, a__b, 2 * 3, a < b > c, R&D, C:\\dir, #1, a | b, [1], about ~5, 1.5 - 2!',
  '-5',
  '1.5',
  '#tag',
])('%j needs no escape', (text) => {
  expect(extractMarkdown(text)).toBe(text);
});

test.each([
  'javascript:a',
  ' JavaScript:a',
  'java\nscript:a',
  '\x01vbscript:a',
  'data:,a',
  'file:///a',
])('a link to %j is only its text', (href) => {
  expect(extractMarkdown(`<a href="${href}">a</a>`)).toBe('a');
  expect(extractMarkdown(`<a href="${href}">a</a>`, { baseUrl: 'https://a.test/' })).toBe('a');
});

test('a reference in a target is not decoded again', () => {
  expect(render(extractMarkdown('<a href="javascript&amp;colon;a">a</a>'))).toContain(
    '"javascript&amp;colon;a"',
  );
});

test('targets are resolved against the base, in the encoding of the page', () => {
  const html = Buffer.from(
    '<meta charset=koi8-r><p><a href=?\xcd>a</a><img src=i></p>b<base href=/d/>',
    'latin1',
  );
  const options = { baseUrl: 'https://a.test/' };
  const paragraph = '[a](https://a.test/d/?%CD)![](https://a.test/d/i)';
  expect(extractMarkdown(html, options)).toBe(`${paragraph}\n\nb`);
  expect(extractMarkdown(parsePage(html, options).querySelector('p'))).toBe(paragraph);
  expect(extractMarkdown(parsePage(html).querySelector('p'), options)).toBe(paragraph);
  expect(extractMarkdown('<a href=a>a</a>', { baseUrl: 'file:///d/' })).toBe('a');
});

test.each([
  ['pre code', '```js\n a\n```'],
  ['table', '| b |\n| --- |\n| c |'],
  ['td', 'c'],
  ['li', '- d'],
  ['a', '[e](u)'],
  ['img', '![](i)'],
])('the Markdown of the element %s', (selector, markdown) => {
  const page = parsePage(
    '<pre><code class=language-js> a</code></pre><table><th>b<tr><td>c</table><li>d</li><a href=u>e</a><img src=i>',
  );
  expect(extractMarkdown(page.querySelector(selector))).toBe(markdown);
});

test.each([
  ['quotes', '<blockquote>a'.repeat(2000)],
  ['lists', '<ol start=999999999><li>a'.repeat(2000)],
  ['wide cells', `<table>${'<tr><th colspan=1000 rowspan=0>a'.repeat(2000)}`],
  ['one long row', `<table><tr>${'<th>a'.repeat(2000)}${'<tr><td>a'.repeat(2000)}`],
])('%s do not swell the output', (_, html) => {
  expect(extractMarkdown(html).length).toBeLessThan(8 * html.length);
  checkMarkdown(html);
});

test('a link is written for each block that it spans', () => {
  const $ = load(checkMarkdown(`<a href=${'u'.repeat(600)}>${'<p>a'.repeat(20)}`));
  expect($('a').text()).toBe('a'.repeat(20));
});

test.each([
  ['see http://a.b/c_d, or www.a.b.', 'see http://a.b/c_d, or www.a.b.'],
  ['<a href=u>http://a.b/</a>, <b>www.a.b</b> c', '[http://a.b/](u), **www.a.b** c'],
  ['http://a.b/&lt;img src=x onerror=f()>', 'http\\://a.b/\\<img src=x onerror=f()>'],
  ['a [ <code>`b</code> <code>](javascript:f)</code>', 'a \\[ `` `b `` `](javascript:f)`'],
  ['<a href=u><code>a`b</code></a>', '[`a`&#96;`b`](u)'],
  ['<button>&lt; </button>u>', '\\<u>'],
  ['<b>www.a.b/</b><code>a &lt;u></code>', '**www\\.a.b/**`a <u>`'],
  ['<a href="&amp;#106;avascript:f">a</a>', '[a](&amp;#106;avascript:f)'],
])('no renderer misreads the Markdown of %j', (html, markdown) => {
  expect(extractMarkdown(html)).toBe(markdown);
  checkHarmless(markdown);
});

test('no text is markup to any of three renderers', async () => {
  await fc.assert(
    fc.property(attackSoup, (html) => {
      checkMarkdown(html);
      checkHarmless(extractMarkdown(html));
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});

test.each(Object.entries(markdownSoups))('soup of %s keeps its words', async (_, soup) => {
  await fc.assert(
    fc.property(soup, (html) => void checkMarkdown(html)),
    SEEDED,
  );
});

/** For each `x` in order, the elements around it that match. */
function marksOf(html, selector) {
  const $ = load(html);
  const visit = (node) =>
    node.type === 'text'
      ? Array.from(node.data.matchAll(/x/g), () => $(node.parent).closest(selector).length)
      : (node.children ?? []).flatMap(visit);
  return visit($.root()[0]);
}

test('emphasis is never put on other text', async () => {
  await fc.assert(
    fc.property(markdownSoups.emphasis, (html) => {
      const rendered = checkMarkdown(html);
      for (const selector of ['b, strong', 'i, em', 's']) {
        const source = marksOf(html, selector);
        expect(marksOf(rendered, selector).every((mark, index) => mark <= source[index])).toBe(
          true,
        );
      }
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test('real pages keep their words', { timeout: 120_000 }, () => {
  for (const { bytes } of realPages()) checkMarkdown(bytes, { baseUrl: 'https://a.test/' });
});

test('indentation inside brackets changes nothing, in HTML or in its page', () => {
  const html = `a [b${' '.repeat(100)}c] d [e<i></i>]`;
  expect([html, parsePage(html)].map((each) => extractMarkdown(each))).toEqual(
    Array(2).fill('a [b c] d \\[e]'),
  );
});
