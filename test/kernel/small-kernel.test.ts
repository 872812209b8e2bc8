// A browser bundle of the main entry point has a kernel of its own.

import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import * as fc from 'fast-check';
import * as whole from 'taglex';
import { expect, test } from 'vitest';
import { realPages } from '../support/outside-data.js';
import { linkSoup, SEEDED, soup, treeSoup } from '../support/soup.js';

async function bundled(contents) {
  const stdin = { contents, resolveDir: fileURLToPath(new URL('../..', import.meta.url)) };
  const { outputFiles } = await build({ stdin, bundle: true, globalName: 'bundle', write: false });
  return new Function(`${outputFiles[0].text}; return bundle`)();
}

test('it gives the results of the whole kernel', async () => {
  const small = await bundled("export * from 'taglex'");
  const pages = await fc.sample(fc.oneof(soup, treeSoup, linkSoup), { ...SEEDED, numRuns: 9000 });
  const results = (taglex, html) =>
    JSON.stringify([
      taglex.tokenize(html),
      taglex.extractLinks(html),
      taglex.rewriteUrls(html, ({ url }) => url, { baseUrl: 'https://a.test/' }),
    ]);
  for (const html of [
    ...pages,
    ...realPages()
      .slice(0, 50)
      .map(({ text }) => text),
  ])
    expect(results(small, html) === results(whole, html), html.slice(0, 300)).toBe(true);
});

test('the whole kernel takes over when another entry point loads, also in mid-document', async () => {
  const { Tokenizer, loadPage } = await bundled(
    "export { Tokenizer } from 'taglex'; export const loadPage = () => import('taglex/page')",
  );
  const cursor = Tokenizer.incremental();
  cursor.write('<svg><sty');
  expect([...cursor].map(({ name }) => name)).toEqual(['svg']);
  expect((await loadPage()).parsePage('<p>a').body.innerHTML).toBe('<p>a</p>');
  cursor.write('le><a>');
  expect([...cursor].map(({ name }) => name)).toEqual(['style', 'a']);
});
