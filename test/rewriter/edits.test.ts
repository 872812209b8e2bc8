import { HTMLRewriter } from 'taglex/rewriter';
import { expect, test } from 'vitest';
import { rewriteInChunks } from '../support/rewriter.js';
import { EDITS } from '../support/rewriter-edits.js';

const remove = EDITS.remove;
const add =
  (method, text = 'X') =>
  (element) =>
    element[method](text);
const rename = (tagName) => (element) => Object.assign(element, { tagName });
const setId = (element) => element.setAttribute('id', 'i');

test.each([
  ['<p class=ad>buy<div>kept</div>', 'p.ad', remove, '<div>kept</div>'],
  ['<p>a<div></div>b', 'div', remove, '<p>a</p>b'],
  ['<li><i>a<li>b', 'li:first-child', add('append'), '<li><i>a</i>X<li><i>b'],
  ['<li>a<li>b', 'li', add('after'), '<li>a</li>X<li>b</li>X'],
  ['<p>a<p>b', 'p', rename('div'), '<div>a</div><div>b</div>'],
  ['<div><p>a</div>b', 'div', EDITS.unwrap, '<p>a</p>b'],
  ['<svg><g><p>a</p>b', 'p', remove, '<svg><g></g></svg>b'],
  [
    '<h1>a</h1><p>b<hr><p>c',
    'h1 ~ p:nth-of-type(2), h1 + p',
    setId,
    '<h1>a</h1><p id="i">b<hr><p id="i">c',
  ],
  ['<p class=A>', '.a', setId, '<p class=A id="i">'],
  ['<!doctype html><p class=A>', '.a', setId, '<!doctype html><p class=A>'],
  // Implied elements.
  ['<!doctype html><p></p><style></style>', 'p', remove, '<!doctype html><body><style></style>'],
  ['<table><td>a</table>', 'td', EDITS.before, '<table><tbody><tr><!--m--><td>a</table>'],
  ['a<body onload=x>', 'body', (body) => body.removeAttribute('onload'), 'a<body>'],
  // The end of the body.
  ['<body><p>a</body></html>', 'body', add('append'), '<body><p>a</p>X</body></html>'],
  [
    '<body><p>a</body><!--c-->b</html>',
    'p',
    add('append'),
    '<body><p>abX</p></body><!--c--></html>',
  ],
  ['<body>a</body>\n<p>b</p>c', 'body', add('setInnerContent'), '<body>X</body>\n'],
  // Formatting elements and their copies.
  ['<p><a href=x>a<p>b', 'a', setId, '<p><a href=x id="i">a<p>b'],
  ['<p><a href=x>a<p><i>b', 'p + p a > i', setId, '<p><a href=x>a<p><i id="i">b'],
  ['<p><b id=1>a<p>b', 'p:first-child', remove, '<p><b id="1">b'],
  ['<p><b>a</p><div>b', 'div', add('before'), '<p><b>a</p></b>X<div><b>b'],
  ['<b><i>a</b></i><hr>', 'hr', add('before'), '<b><i>a</b></i>X<hr>'],
  ['<table><td><b>a</table><hr>', 'hr', add('before'), '<table><td><b>a</table>X<hr>'],
  ['<b>a<p>b</b>c</p>', 'b', remove, '<p>c</p>'],
  ['<p><a>a</p><a id=2>', '#\\32', add('before'), '<p><a>a</p></a>X<a id=2>'],
  ['<a><select><a>a</select><hr>', 'a', remove, '<hr>'],
  [
    '<p><b></p><table><td>',
    'table',
    add('after'),
    '<p><b></p><table><td></td></b></tr></tbody></table>X',
  ],
  ['<b><object><b></object>', 'object', add('after'), '<b><object><b></object>X'],
  ['<div><span><b>a</div>b', 'div', add('append'), '<div><span><b>a</b></span>X</div><b>b'],
  // Tags that only the unwrapped element made a browser ignore.
  ['<span><h1>a</span>b</h1>c</span>', 'h1', EDITS.unwrap, '<span>abc</span>'],
  // Forms and selects.
  ['<form><div></form></div>a', 'div', add('after'), '<form><div></div>X</form>a'],
  ['<form><div><p></form>a</div>', 'form', add('append'), '<form><div><p></p>a</div>X</form>'],
  [
    '<form><div></form><form></form></div>',
    'body > form',
    add('after'),
    '<form><div></form><form></form></div>X',
  ],
  [
    '<div><form><table></form></table></div>a',
    'div',
    EDITS.unwrap,
    '<form><table></table></form>a',
  ],
  ['<form><table></form></table>a', 'table', remove, '<form>a</form>'],
  ['<form><div></form></div>a', 'div', remove, '<form></form>a'],
  ['<form><div></form></div>', 'form', add('append'), '<form><div></div>X</form>'],
  ['<table><form><tr><td></form></table>', 'tr', remove, '<table><form><tbody></form></table>'],
  ['<form><form>a', 'form', EDITS.unwrap, 'a'],
  ['<select>a<select>b', 'select', remove, 'b'],
  // Where source and new content meet.
  ['<<b></b>script>', 'b', remove, '<</>script>'],
  ['&am<b>', 'b', add('before', 'p;'), '&am</>p;<b>'],
  ['<pre>\na</pre>', 'pre', add('prepend'), '<pre>Xa</pre>'],
  ['<pre><b></b>\na</pre>', 'b', remove, '<pre>\n\na</pre>'],
  ['<script>b</script>', 'script', add('prepend', 'a<&'), '<script>a<&b</script>'],
  ['<title>a</tit</title>', 'title', add('append', 'le>'), '<title>a</tit&#108;e&gt;</title>'],
  ['<textarea><b>&amp;</textarea>', 'textarea', EDITS.unwrap, '&lt;b>&amp;'],
  ['<hr><noscript><b>&amp;</noscript>', 'hr', remove, '<noscript><b>&amp;</noscript>'],
  ['<p><noscript><b></noscript>', 'noscript', EDITS.unwrap, '<p>&lt;b>'],
  ['<p><!--a-', 'p', add('append'), '<p><!--a-->X'],
  ['<p><img src="', 'p', add('append'), '<p>X<img src="'],
  [
    '<a  b = 1\nc=2 B=3 >',
    'a',
    (a) => a.removeAttribute('b').setAttr('C', '"&'),
    '<a\nc="&quot;&amp;" >',
  ],
])('%j, at %s (%#)', async (html, selector, element, expected) => {
  const rewriter = new HTMLRewriter().on(selector, { element });
  expect(rewriter.transform(html)).toBe(expected);
  expect(String(await rewriteInChunks(rewriter, Buffer.from(html), [1]))).toBe(expected);
});

test.each([
  ['<script></script>', add('append', '</SCRIPT>')],
  ['<script></scr</script>', add('append', 'ipt>')],
  ['<style>/style></style>', add('prepend', '<')],
  ['<meta charset=latin1><script></script>', add('append', '日')],
  ['<meta charset=latin1><script></script>', (script) => script.setAttribute('日', '')],
  ['<form><div></form><form>', add('append'), 'form'],
])('refuses what %s cannot hold (%#)', (html, element, selector = 'script, style') => {
  const rewrite = () => new HTMLRewriter().on(selector, { element }).transform(Buffer.from(html));
  expect(rewrite).toThrow(expect.objectContaining({ code: 'unserializable-token' }));
});

test.each([
  ['windows-1252', '<p><x\0>a</p>', '<p><x\0>a</x\0>X</p>'],
  ['shift_jis', '<p><x\xff>a</p>', '<p><x\xff>a</x\0>X</p>'],
])('ends an element whose name %s cannot spell', (encoding, html, expected) => {
  const rewriter = new HTMLRewriter({ encoding }).on('p', { element: add('append') });
  expect(Buffer.from(rewriter.transform(Buffer.from(html, 'latin1'))).toString('latin1')).toBe(
    expected,
  );
});

test('reads and edits a tag of very many attributes', () => {
  const names = Array.from({ length: 20_000 }, (_, index) => `a${index}`);
  const element = (p) => [...p.attributes].map(([name]) => p.setAttribute(name, name));
  const output = new HTMLRewriter()
    .on('p[a19999]', { element })
    .transform(Buffer.from(`<p ${names.join(' ')}>`));
  expect(Buffer.from(output).toString()).toBe(
    `<p ${names.map((name) => `${name}="${name}"`).join(' ')}>`,
  );
});

test('joins the output of more edits than it holds at once', () => {
  const rewriter = new HTMLRewriter().on('br', { element: add('after', 'é') });
  expect(rewriter.transform('<br>'.repeat(50_000))).toBe('<br>é'.repeat(50_000));
  expect(Buffer.from(rewriter.transform(Buffer.from('<br>'.repeat(50_000)))).toString()).toBe(
    '<br>é'.repeat(50_000),
  );
});

test('follows XHTML and a context', () => {
  const xhtml = new HTMLRewriter({ contentType: 'application/xhtml+xml' }).on('script', {
    element: add('append', '<'),
  });
  expect(xhtml.transform('<a><script/><script></script></a>')).toBe(
    '<a><script/><script>&lt;</script></a>',
  );
  expect(new HTMLRewriter({ context: 'tr' }).on('*', { element: setId }).transform('<td>')).toBe(
    '<td id="i">',
  );
});

test('says what is wrong', () => {
  const run = (element, html = '<p>') =>
    new HTMLRewriter().on('p, br', { element }).transform(html);
  const kept = [];
  run((p) => kept.push(p));
  expect(() => kept[0].tagName).toThrow(/no longer valid/);
  expect(() => kept[0].remove()).toThrow(/no longer valid/);
  expect(() => run(async () => {})).toThrow(/Pass a Response or a stream/);
  expect(() => run((br) => br.onEndTag(() => {}), '<br>')).toThrow(/No end tag/);
  expect(() => run(remove, 7)).toThrow(/a Response, a stream, a string or bytes, but got 7/);
  expect(() => run('handler')).toThrow(/element handler to be a function/);
  expect(() => new HTMLRewriter().on('li:last-child', {})).toThrow(/cannot decide :last-child/);
  expect(() => new HTMLRewriter().on(':not(:contains(x)) a', {})).toThrow('decide :contains()');
});

test('counts the tags that it holds toward maxItems', () => {
  const rewriter = new HTMLRewriter({ maxItems: 10_000 }).on('div', { element: add('append') });
  expect(rewriter.transform('<div></div>'.repeat(5000))).toBe('<div>X</div>'.repeat(5000));
  expect(() => rewriter.transform('<div>'.repeat(5000))).toThrow(
    expect.objectContaining({ code: 'too-many-items' }),
  );
});

const removing = (selector) =>
  new HTMLRewriter().on(selector, { element: (each) => each.remove() });

test.each([
  ['<x\xff>', '</X\xfe>'],
  ['<x\0>', '</x\xfe>'],
  [`<x${'\xff'.repeat(40_000)}>`, `</x${'\xfe'.repeat(40_000)}>`],
])('names that differ only in invalid bytes are one name (%#)', (start, end) => {
  const output = removing('body > :not(p)').transform(Buffer.from(`${start}a${end}<p>b`, 'latin1'));
  expect(Buffer.from(output).toString()).toMatch(/^(?:<body>)?<p>b$/);
});

test('a form that was ignored for one in a table stays out when that one is removed', () => {
  expect(removing('form').transform('<table><form id=a><form id=b><tr></table>')).toBe(
    '<table><tr></table>',
  );
});

test('an edit in a tag adds nothing there after a removal at the start of a pre', () => {
  const rewriter = new HTMLRewriter()
    .on('i', { element: (element) => element.remove() })
    .on('b', { element: (element) => element.setAttr('a', '2') });
  expect(rewriter.transform('<pre><i></i><b a=1\n>x')).toBe('<pre><b a="2"\n>x');
});

test('the kinds of sibling that :nth-of-type counts are held within maxItems', () => {
  const html = Array.from({ length: 200 }, (_, at) => `<x-${at}></x-${at}>`).join('');
  const rewriter = new HTMLRewriter({ maxItems: 100 }).on(':nth-of-type(2)', { element() {} });
  expect(() => rewriter.transform(html)).toThrow('kinds of sibling');
  expect(rewriter.transform('<p></p>'.repeat(200))).toHaveLength(1400);
});
