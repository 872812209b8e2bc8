// An edit never changes how the bytes that stay are read.

import * as fc from 'fast-check';
import { HTMLRewriter } from 'taglex/rewriter';
import { parse } from 'taglex/tree';
import { expect, test } from 'vitest';
import { baitedSoup, codeIn, defused, defusing, REVIVALS } from '../support/defusing.js';
import { rewriteInChunks } from '../support/rewriter.js';
import { SEEDED } from '../support/soup.js';

const refusal = expect.objectContaining({ code: 'unserializable-token' });

test.each(REVIVALS)('no code comes to life in %s', (html, edits, isRefused) => {
  const output = defused(html, edits);
  expect(output === undefined).toBe(isRefused);
  expect(codeIn(parse(output ?? ''))).toEqual([]);
});

test('nor in soup, where only pages with SVG, MathML, templates or forms may be refused', async () => {
  const cases = await fc.sample(fc.tuple(baitedSoup, fc.boolean()), { ...SEEDED, numRuns: 20_000 });
  const refused = [];
  for (const [[html, edits], scripting] of cases) {
    const output = defused(html, edits, { scripting });
    if (output === undefined) refused.push([html, edits]);
    else expect(codeIn(parse(output, { scripting })), html).toEqual([]);
  }
  const mayBeRefused = ([html, { edit }]) =>
    /<(?:svg|math|template|form|\/?frameset)/.test(html) || /rename|end|Inner/.test(edit);
  expect(refused.filter((each) => !mayBeRefused(each))).toEqual([]);
  expect(refused.length).toBeLessThan(cases.length / 25);
});

test('a context settles how a table part is read', () => {
  const html = '<td><svg></td><style><img src=x onerror=f()></style>';
  expect(() => defusing({}).transform(html)).toThrow(/The context option/);
  expect(defused(html, {}, { context: 'tr' })).toBe(html);
  expect(defused(html, {}, { context: 'body' })).not.toContain('onerror');
});

test('a declaration of an encoding may not move into the first 1,024 bytes', () => {
  const page = Buffer.from(
    `<body><script>${'1'.repeat(2000)}</script><meta charset=iso-2022-jp><\x1b(Bimg>`,
  );
  expect(defused(page, {})).toBeUndefined();
});

test('a page keeps its encoding when its declaration is removed', () => {
  const page = Buffer.from(
    '<head><meta http-equiv=content-type content="text/html; charset=koi8-r"></head>\xcd',
    'latin1',
  );
  const output = defused(page, { edited: ['meta'] });
  expect(Buffer.from(output).toString('latin1')).toBe('<head><meta charset="koi8-r"></head>\xcd');
});

test.each([
  ['<script><!-- a --></script>', (text) => text.replace(text.text)],
  ['<script>a</script>', (text) => text.before('"<!--"; "</scrip"; a < b')],
  ['<script>a</script>', (text) => text.before('<!--<script></script>-->')],
])('a script takes text that leaves its end in place: %s (%#)', (html, edit) => {
  const text = (chunk) => chunk.lastInTextNode || edit(chunk);
  const output = new HTMLRewriter().on('script', { text }).transform(`${html}<hr>`);
  const [head, body] = parse(output).lastChild.children;
  expect([head.children.length, ...body.children.map(({ name }) => name)]).toEqual([1, 'hr']);
});

test.each([
  ['<script></script>', '<!--<script>', {}],
  ['<script><!--</script>', '<script>', {}],
  ['<noscript><style></style></noscript>', '</noscript><img>', { scripting: false }],
])('%s refuses %s, which would move an end', (html, text, options) => {
  const rewriter = new HTMLRewriter(options).on('script, style', {
    element: (each) => each.append(text),
  });
  expect(() => rewriter.transform(html)).toThrow(refusal);
});

test('neither a value nor a comment can end a noscript for a browser that runs scripts', () => {
  const html = '<body><noscript><a></a><!----></noscript>';
  const rewrite = (handlers) =>
    new HTMLRewriter({ scripting: false }).on('noscript, a', handlers).transform(html);
  expect(rewrite({ element: (each) => each.setAttr('b', '</noscript>') })).toContain(
    '<a b="&lt;/noscript',
  );
  expect(() =>
    rewrite({ comments: (each) => Object.assign(each, { text: '</noscript>' }) }),
  ).toThrow(refusal);
});

test('removing a second declaration of the encoding gives the same in any chunks', async () => {
  const page = Buffer.from(
    `<meta charset=utf-8>${' '.repeat(2000)}<i>a</i><meta charset=utf-8 id=b>`,
  );
  const rewriter = new HTMLRewriter().on('i, #b', { element: (element) => element.remove() });
  expect(await rewriteInChunks(rewriter, page, [4])).toEqual(Buffer.from(rewriter.transform(page)));
});
