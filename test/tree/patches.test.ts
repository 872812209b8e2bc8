import * as fc from 'fast-check';
import { extractLinks, extractUrls } from 'taglex';
import { extractMetadata, extractText } from 'taglex/content';
import { Parser } from 'taglex/events';
import { parsePage } from 'taglex/page';
import { expect, test } from 'vitest';
import { patchSoup } from '../support/patch-soup.js';
import { SEEDED } from '../support/soup.js';

const STREAMED =
  '<main><?start name="a"><a href=/w>Wait</a><?end></main><template for="a"><a href=/l>l</a></template>';
const hrefsOf = (html) => extractLinks(html).map(({ href }) => href);

test('a template takes the place of its marker', () => {
  expect(parsePage(STREAMED).body.innerHTML).toBe('<main><a href="/l">l</a></main>');
  expect(extractText(STREAMED)).toBe('l');
  expect(hrefsOf(STREAMED)).toEqual(['/l']);
  expect(extractUrls(STREAMED).map(({ value }) => value)).toContain('/l');
  const head = '<head><?marker name="t"></head><body><template for=t><title>T</title></template>';
  expect(extractMetadata(head).title).toBe('T');
});

test('a template that would replace its own place stays a template', () => {
  const html = '<p><?start name="a"><template for=a>1<template for=a>2';
  expect(parsePage(html).body.innerHTML).toBe('<p>1<template for="a">2</template></p>');
});

test('events leave it where the source has it', () => {
  const names = [];
  new Parser({ onopentag: (name) => names.push(name) }).end(STREAMED);
  expect(names.slice(3)).toEqual(['main', 'a', 'template', 'a']);
});

test('a link that is reopened after its template is found', () => {
  expect(hrefsOf('<template><a href=/x><table><caption></template>y')).toEqual(['/x']);
});

test("the links are those of the tree, in the source's order", async () => {
  await fc.assert(
    fc.property(patchSoup, (html) => {
      const inTree = parsePage(html)
        .querySelectorAll('a')
        .map(({ start }) => start);
      expect(extractLinks(html).map(({ start }) => start)).toEqual(inTree.sort((a, b) => a - b));
    }),
    { ...SEEDED, numRuns: 20_000 },
  );
});
