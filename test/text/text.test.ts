import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeReferences, decodeReferencesInValue } from '../../dist/src/text/references.js';
import { replaceInSlices, slicesOf } from '../../dist/src/text/slices.js';
import { withinStringLimit } from '../../dist/src/text/string-limit.js';
import { StringMap, StringSet } from '../../dist/src/text/string-map.js';
import { TextBuilder } from '../../dist/src/text/text-builder.js';
import { collapseWhitespace } from '../../dist/src/text/whitespace.js';
import { LARGE, underHeapCap } from '../support/heap-cap.js';

const tooLong = expect.objectContaining({ name: 'TaglexError', code: 'string-too-long' });

test.each(['', 'x', 'xx'])('slices keep CR LF and surrogate pairs whole after %j', (start) => {
  const text = start + '\r\n😀a'.repeat(50_000);
  const slices = [...slicesOf(text)];
  expect(slices.length).toBeGreaterThan(5);
  expect(slices.every((slice) => slice.isWellFormed())).toBe(true);
  expect(replaceInSlices(text, /\r\n?/g, '\n') === text.replaceAll('\r', '')).toBe(true);
});

test('collapses whitespace, also across slices', () => {
  expect(['', ' ', '\n\t', ' a \f b\r\n', '\xa0a\v'].map(collapseWhitespace)).toEqual([
    ...['', '', ''],
    ...['a b', '\xa0a\v'],
  ]);
  expect(collapseWhitespace('a \n\t '.repeat(50_000)) === `${'a '.repeat(49_999)}a`).toBe(true);
});

test('collapses 20 million runs in a small heap', LARGE, async () => {
  const from = './dist/src/text/whitespace.js';
  const expression = String.raw`collapseWhitespace('a\n'.repeat(20e6)).length`;
  expect(await underHeapCap(expression, { from, megabytes: 200 })).toBe(40e6 - 1);
});

test('builds text from 20 million pieces in a small heap', LARGE, async () => {
  const expression = `(() => {
    const text = new TextBuilder();
    for (let count = 0; count < 20e6; count++) text.append('a');
    return text.take() === 'a'.repeat(20e6);
  })()`;
  const from = './dist/src/text/text-builder.js';
  expect(await underHeapCap(expression, { from, megabytes: 100 })).toBe(true);
});

test('a result that no string can hold is refused, and other errors pass', () => {
  const half = 'a'.repeat(2 ** 28);
  const text = new TextBuilder();
  text.append(half);
  expect(() => text.append(half)).toThrow(tooLong);
  expect(() => withinStringLimit(() => half + half)).toThrow(tooLong);
  expect(() => withinStringLimit(() => 'a'.repeat(-1))).toThrow(RangeError);
});

test('a StringMap acts as a Map, with keys of any length', async () => {
  const key = fc
    .tuple(fc.constantFrom('', 'b'), fc.constantFrom(0, 16_382, 16_383, 32_765, 32_766), fc.nat(2))
    .map(([first, length, rest]) => first + 'a'.repeat(length) + 'c'.repeat(rest));
  const property = fc.property(
    fc.array(fc.tuple(key, fc.boolean()), { size: 'large' }),
    (steps) => {
      const [ours, theirs] = [new StringMap(), new Map()];
      for (const [index, [key, isSet]] of steps.entries()) {
        const view = (map) => [map.get(key), map.has(key), map.size];
        expect(view(ours)).toEqual(view(theirs));
        for (const map of [ours, theirs]) isSet ? map.set(key, index) : map.delete(key);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a StringSet says whether a key is new', () => {
  const set = new StringSet();
  const long = 'a'.repeat(20_000);
  expect([long, 'a', long, 'a'].map((key) => set.add(key))).toEqual([true, true, false, false]);
});

test('remembered references are those that the library gives', async () => {
  const names = [
    'amp',
    'not',
    'notin',
    'thetasym',
    'Aacute',
    'Eacute',
    'nvlt',
    '#',
    '#x',
    '#x1F642',
  ];
  const piece = fc.constantFrom(...names, ...'&&&&;;;;=1a \0é\u0161');
  const reference = fc.array(piece, { maxLength: 3 }).map((inner) => `&${inner.join('')};`);
  const text = fc.array(fc.oneof(piece, reference)).map((pieces) => pieces.join(''));
  const differs = (each) =>
    decodeReferences(each) !== decodeHTML(each) ||
    decodeReferencesInValue(each) !== decodeHTMLAttribute(each);
  const texts = await fc.sample(text, { seed: 1, numRuns: 30_000 });
  expect(texts.filter(differs)).toEqual([]);
});
