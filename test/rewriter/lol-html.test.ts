// lol-html's selector cases, and the same programs on lol-html itself.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { HTMLRewriter as LolHtml } from 'html-rewriter-wasm';
import { HTMLRewriter } from 'taglex/rewriter';
import { expect, test } from 'vitest';
import { outsidePath } from '../support/outside-data.js';
import { rewriteInChunks } from '../support/rewriter.js';

const HTML = { html: true };
const folder = outsidePath('TAGLEX_LOL_HTML');

function marking(selector, options) {
  const wrap = (kind) => (token) =>
    token
      .before(`<!--[${kind}('${selector}')]-->`, HTML)
      .after(`<!--[/${kind}('${selector}')]-->`, HTML);
  const text = (chunk) => chunk.lastInTextNode || wrap('TEXT')(chunk);
  const handlers = { element: wrap('ELEMENT'), text, comments: wrap('COMMENT') };
  return new HTMLRewriter(options).on(selector, handlers);
}

test.skipIf(!folder)(
  "passes lol-html's selector cases, but for those where Chromium differs",
  async () => {
    const cases = JSON.parse(readFileSync(join(folder, 'selector-matching.json'), 'utf8'));
    const differing = [];
    for (const { name, selector, html, expected } of cases) {
      const output = marking(selector).transform(html);
      if (output !== expected) differing.push(name);
      const chunked = await rewriteInChunks(marking(selector), Buffer.from(html), [1, 50, 7]);
      expect(chunked.toString()).toBe(output);
      for (const [encoding, spelling] of [
        ['windows-1252', 'latin1'],
        ['shift_jis', 'latin1'],
        ['utf-16le', 'utf16le'],
      ]) {
        const bytes = marking(selector, { encoding }).transform(Buffer.from(html, spelling));
        expect(Buffer.from(bytes).toString(spelling)).toBe(
          Buffer.from(output, spelling).toString(spelling),
        );
      }
    }
    // They turn on namespaces and on quirks mode.
    const names =
      '120.expected0 120.expected1 123.expected0 123b.expected0 14.expected4 181.expected2';
    expect(differing).toEqual(names.split(' ').map((name) => `css3-modsel-${name}`));
  },
);

const attributes = fc
  .subarray([' id="x"', " class='a b'", ' HREF=/é?a&amp;b', ' hidden'])
  .map((all) => all.join(''));
const { content } = fc.letrec((tie) => ({
  content: fc.array(tie('node'), { maxLength: 4 }).map((all) => all.join('')),
  node: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(
      'text ',
      '日本 &lt; ',
      '\r\n',
      '<!-- c -->',
      '<br>',
      '<img src="a">',
      '<svg><g/></svg>',
    ),
    fc
      .tuple(fc.constantFrom('div', 'span', 'section', 'X-Y'), attributes, tie('content'))
      .map(([name, all, inner]) => `<${name}${all}>${inner}</${name}>`),
  ),
}));

const added = fc.tuple(
  fc.constantFrom('a<b>&"', '<i>é</i>', ''),
  fc.record({ html: fc.boolean() }),
);
const callOf = (...names) =>
  fc.tuple(fc.constantFrom(...names), added).map(([name, given]) => [name, ...given]);
const placing = fc.oneof(callOf('before', 'after', 'replace'), fc.constant(['remove']));
const onElement = fc.oneof(
  placing,
  callOf('prepend', 'append', 'setInnerContent'),
  fc.tuple(
    fc.constant('setAttribute'),
    fc.constantFrom('id', 'href', 'HIDDEN', 'new'),
    fc.constantFrom('', 'é"&'),
  ),
  fc.tuple(fc.constant('removeAttribute'), fc.constantFrom('id', 'class', 'href', 'new')),
  fc.constantFrom(['removeAndKeepContent'], ['rename'], ['describe']),
  fc.tuple(
    fc.constant('atEnd'),
    fc.oneof(callOf('before', 'after'), fc.constantFrom(['remove'], ['rename'])),
  ),
);
const calls = (call) => fc.array(call, { maxLength: 3 });
const rule = fc.tuple(
  fc.constantFrom(
    'div',
    'body span',
    'x-y',
    '.a',
    'div > [href]',
    'img',
    'section :first-child:not(svg):not(g)',
    'body',
  ),
  calls(onElement),
  calls(placing),
  calls(fc.oneof(placing, fc.constant(['retext']))),
);

function perform(token, [name, ...given]) {
  if (name === 'rename') token['tagName' in token ? 'tagName' : 'name'] = 'Q';
  else if (name === 'retext') token.text += '!';
  else if (name === 'describe')
    token.before(
      JSON.stringify([token.tagName, [...token.attributes], token.getAttribute('href')]),
    );
  else if (name !== 'atEnd') token[name](...given);
  else if (!/^(?:br|img|q)$/.test(token.tagName)) token.onEndTag((end) => perform(end, given[0]));
}

function install(rewriter, rules) {
  const run = (list) => (token) => {
    for (const call of list) perform(token, call);
  };
  for (const [selector, element, text, comments] of rules) {
    rewriter.on(selector, { element: run(element), text: run(text), comments: run(comments) });
  }
  return rewriter.onDocument({ end: (end) => void end.append('<end>') });
}

test('gives the bytes that lol-html gives, for any program on a well-formed page', async () => {
  await fc.assert(
    fc.property(content, fc.array(rule, { minLength: 1, maxLength: 3 }), async (body, rules) => {
      const page = Buffer.from(`<!doctype html><html><head></head><body>${body}</body></html>\n`);
      const chunks = [];
      const peer = install(new LolHtml((chunk) => chunks.push(chunk)), rules);
      await peer.write(page);
      await peer.end();
      peer.free();
      const output = install(new HTMLRewriter(), rules).transform(page);
      expect(Buffer.from(output).toString()).toBe(Buffer.concat(chunks).toString());
    }),
    { seed: 15, numRuns: 1500 },
  );
});
