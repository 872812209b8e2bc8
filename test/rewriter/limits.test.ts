import { HTMLRewriter } from 'taglex/rewriter';
import { expect, test } from 'vitest';
import { LARGE, underHeapCap } from '../support/heap-cap.js';

const CAP = { megabytes: 1024, from: 'taglex/rewriter' };
const LARGE_TAG = `'<p><b a="' + 'v'.repeat(1e6) + '">' + '<p>x'.repeat(1e5)`;
const rewriting = (selector, edit, input) =>
  `new HTMLRewriter().on('${selector}', { element: (element) => element.${edit} }).transform(${input})`;

test.each([
  [
    'copies of a large tag that selectors ask about',
    rewriting('[a] i', 'remove()', LARGE_TAG),
    'too-many-items',
  ],
  ['copies that must be written', rewriting('p', "prepend('t')", LARGE_TAG), 'too-many-items'],
  [
    'open elements with edits',
    rewriting('*', "append('t')", "'<table><td>'.repeat(1e6)"),
    'too-many-items',
  ],
  [
    'large content at each of many tags',
    rewriting(
      'br',
      "after(globalThis.large ??= 'x'.repeat(1e6), { html: true })",
      "'<br>'.repeat(1e4)",
    ),
    'string-too-long',
  ],
  [
    'a stream of large open tags',
    `new Response(${rewriting(
      'b',
      "append('t')",
      `(async function* () { const tag = Buffer.from('<b a="' + 'v'.repeat(1e7) + '">'); for (;;) yield tag; })()`,
    )}).body.pipeTo(new WritableStream())`,
    'string-too-long',
  ],
])('refuses %s', LARGE, async (_, program, refused) => {
  expect(await underHeapCap(program, CAP)).toEqual({ refused });
});

test('copies of a large tag cost nothing if no edit needs them', LARGE, async () => {
  const program = `${rewriting('p', "setAttribute('k', '')", LARGE_TAG)}.length`;
  expect(await underHeapCap(program, CAP)).toBe(1e6 + 16 + 9e5);
});

test('a stream gives large content out before the end of its batch', async () => {
  const content = 'x'.repeat(1e6);
  const rewriter = new HTMLRewriter().on('br', { element: (br) => br.after(content) });
  const reader = rewriter.transform(new Blob(['<br>'.repeat(1000)])).getReader();
  expect((await reader.read()).value.length).toBeLessThan(10 * content.length);
  await reader.cancel();
});

test('counts the edits that wait for an encoding', async () => {
  const rewriter = new HTMLRewriter({ maxItems: 100 }).on('link', {
    element: (link) => link.after('é'),
  });
  async function* endlessHead() {
    for (;;) yield Buffer.from('<link>'.repeat(150));
  }
  await expect(
    rewriter.transform(endlessHead()).pipeTo(new WritableStream()),
  ).rejects.toMatchObject({
    code: 'too-many-items',
  });
});
