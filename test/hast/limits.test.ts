import { fromHtml } from 'taglex/hast';
import { expect, test } from 'vitest';
import { LARGE, underHeapCap } from '../support/heap-cap.js';

const TOO_LARGE = { refused: 'tree-too-large' };
const numbered = (count, piece) =>
  `Array.from({ length: ${count} }, (_, n) => (${piece}).replaceAll('#', n + 1e4)).join('')`;

function run(html, megabytes) {
  const expression = `fromHtml(${html}, { fragment: true }).children.length`;
  return underHeapCap(expression, { from: 'taglex/hast', megabytes });
}

test.each([
  ['<p class="a b c">', 5],
  ['<input accept=a,b,c>', 5],
  ['<template></template><br>', 3],
])('maxItems counts %s as %i', (html, maxItems) => {
  expect(fromHtml(html, { context: 'div', maxItems }).type).toBe('root');
  expect(() => fromHtml(html, { context: 'div', maxItems: maxItems - 1 })).toThrow(
    'words of attributes',
  );
});

test('a very long name keeps its spelling', () => {
  const name = `data${'-a'.repeat(600)}`;
  expect(fromHtml(`<p ${name}=1>`, { fragment: true }).children[0].properties).toEqual({
    [name]: '1',
  });
});

test.each(['<div>', '<template>', '<svg><foreignObject>', '<b><div></b>'])(
  'a deep nest of %s can be walked by recursion',
  (tags) => {
    expect(JSON.stringify(fromHtml(tags.repeat(30_000))).length).toBeGreaterThan(30_000);
  },
);

test.each([
  [`'<q>x'.repeat(125_000)`, 1],
  [`'<template>'.repeat(50_000)`, 1],
  [`'<table>' + '<col><td>'.repeat(55_000)`, 1],
  [`'<input accept="' + ','.repeat(499_000) + '">'`, 1],
  // The text comes first, since what may be repeated grows with what has been read.
  [`'<q>x'.repeat(100_000) + '<p><b><i><u><s>' + '<p>x'.repeat(24_000)`, TOO_LARGE],
  [
    `'<q>x'.repeat(120_000) + '<p><b class="' + 'ab '.repeat(1000) + '">' + '<p>x'.repeat(500)`,
    TOO_LARGE,
  ],
])('500 KB fit a heap of 128 MB: %s', LARGE, async (html, outcome) => {
  expect(await run(html, 128)).toEqual(outcome);
});

test.each([
  [`Buffer.alloc(100e6, '<p>')`, TOO_LARGE],
  [`'<p>'.repeat(3_999_000)`, 3_999_000],
  [`'<template></template>'.repeat(3_999_000)`, TOO_LARGE],
  [`'<p class="' + 'ab '.repeat(33e6) + '">'`, TOO_LARGE],
  [`'<input accept="' + ','.repeat(100e6) + '">'`, TOO_LARGE],
  [`'<p data' + '-a'.repeat(50e6) + '>'`, 1],
  [`'\\n'.repeat(100e6)`, 1],
  [`'<p ' + ${numbered(5000, "'a'.repeat(17000) + '# '")} + '>'`, { refused: 'too-many-items' }],
])('large input: %s', LARGE, async (html, outcome) => {
  expect(await run(html, 2048)).toEqual(outcome);
});
