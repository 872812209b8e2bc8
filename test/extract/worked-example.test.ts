// Runs the extractor of docs/architecture.md.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { parsePage } from 'taglex/page';
import { expect, test } from 'vitest';
import { cut, streamOf } from '../support/chunks.js';
import { realPages } from '../support/outside-data.js';

const page = readFileSync(new URL('../../docs/architecture.md', import.meta.url), 'utf8');
const { outputFiles } = await build({
  stdin: {
    contents: `import './kernel/use-small.js';\n${/^```ts\n(.*?)^```/ms.exec(page)[1]}`,
    loader: 'ts',
    resolveDir: fileURLToPath(new URL('../../src', import.meta.url)),
  },
  bundle: true,
  format: 'iife',
  globalName: 'example',
  ignoreAnnotations: true,
  write: false,
});
const { extractHeadings, extractHeadingsFromStream } = new Function(
  `${outputFiles[0].text}; return example`,
)();

test('it finds the live headings, whole and in chunks', async () => {
  const html = '<h1 id=a>A &amp; <i>b</i></h1><template><h2>no</h2></template><h2>é<h3>c';
  const headings = [
    { id: 'a', text: 'A & b', start: 0 },
    { id: undefined, text: 'é', start: 62 },
    { id: undefined, text: 'c', start: 67 },
  ];
  expect(extractHeadings(html)).toEqual(headings);
  expect(await extractHeadingsFromStream(streamOf(cut(Buffer.from(html), [1])))).toEqual(headings);
  expect(extractHeadings('<h1></h1><frameset>')).toEqual([]);
});

test('it agrees with a page on real pages', () => {
  for (const { text } of realPages()) {
    const outermost = parsePage(text).querySelectorAll(':is(h1, h2, h3):not(:is(h1, h2, h3) *)');
    expect(extractHeadings(text).map(({ start }) => start)).toEqual(
      outermost.map(({ start }) => start).sort((a, b) => a - b),
    );
  }
});
