// Input that is dense or huge gets its result or a refusal, and never ends the process.

import { extractLinks, extractLinksFromStream, Tokenizer, tokenize, tokenizeStream } from 'taglex';
import { Parser } from 'taglex/events';
import { parse } from 'taglex/tree';
import { describe, expect, test } from 'vitest';
import { cut, streamOf, toArray } from '../support/chunks.js';
import { LARGE, underHeapCap } from '../support/heap-cap.js';

const refusal = (code) => expect.objectContaining({ name: 'TaglexError', code });

describe('maxItems', () => {
  test.each([
    ['tokens', (count, options) => tokenize('<p>'.repeat(count), options)],
    ['attributes', (count, options) => tokenize(`<p ${'a '.repeat(count - 1)}>`, options)],
    ['links', (count, options) => extractLinks('<a href=x></a>'.repeat(count), options)],
    ['open elements', (count, options) => new Parser({}, options).end('<div>'.repeat(count - 2))],
  ])('bounds %s', (_, run) => {
    expect(() => run(100, { maxItems: 100 })).not.toThrow();
    expect(() => run(101, { maxItems: 100 })).toThrow(refusal('too-many-items'));
    expect(() => run(101, { maxItems: 100 })).toThrow('The maxItems option');
    expect(tokenize('<b>x')).toHaveLength(2);
  });

  test('bounds the nodes of a tree, copies and their attributes included', () => {
    const html = `<p><b x y>${'<p>a'.repeat(10)}`;
    expect(() => parse(html, { maxItems: 57 })).not.toThrow();
    expect(() => parse(html, { maxItems: 56 })).toThrow(refusal('tree-too-large'));
  });

  test('does not bound what a stream or a cursor has let go of', async () => {
    const html = '<p><x-y>a</x-y>'.repeat(1000);
    const options = { maxItems: 10 };
    expect(await toArray(tokenizeStream(streamOf(cut(html, [99])), options))).toHaveLength(4000);
    expect([...new Tokenizer(html, options)]).toHaveLength(4000);
    expect(await extractLinksFromStream(streamOf([html]), options)).toEqual([]);
  });
});

const endless = (opening, piece) => `(async function* () {
  yield Buffer.from('${opening}');
  const chunk = Buffer.from('${piece}'.repeat(1e5));
  for (let size = 0; size < 1e9; size += chunk.length) yield chunk;
})()`;
/** Repeats `piece` with a number in the place of each `#`. */
const numbered = (count, piece) =>
  `Array.from({ length: ${count} }, (_, n) => (${piece}).replaceAll('#', n + 1e4)).join('')`;
const LONG_NAMES = `'<p ' + ${numbered(5000, "'a'.repeat(17000) + '# '")} + '>'`;
const TOO_MANY = { refused: 'too-many-items' };
const TOO_LARGE = { refused: 'tree-too-large' };

test.each([
  [`extractLinks('<a href="' + '\\0'.repeat(70e6) + '">')[0].href.length`, 70e6],
  [`extractLinks('<a href=x>' + 'a\\n'.repeat(60e6))[0].text.length`, 120e6 - 1],
  [`extractLinks('<a href=x>' + 'a<!>'.repeat(25e6))[0].text.length`, 25e6],
  [`extractLinks('<p><a href=x>' + '<p>a'.repeat(25e6))[0].text.length`, 50e6 - 1],
  [`extractLinks('<b c="' + '&lt;'.repeat(25e6) + '">' + ' '.repeat(1e5)).length`, 0],
  [`extractLinks('&#32;'.repeat(20e6) + '<a href>').length`, 1],
  [`extractLinks('<b><div></b>'.repeat(1e6)).length`, 0],
  [`extractLinks(${numbered(1e6, "'<x#><b id=#>'")} + '</y></i>'.repeat(1e6)).length`, 0],
  [`tokenize(${LONG_NAMES})[0].attrs.length`, 5000],
  [`tokenize(Buffer.alloc(100e6, '<p>'))`, TOO_MANY],
  [`tokenize('<a ' + 'a '.repeat(50e6) + '>')`, TOO_MANY],
  [`extractLinks(Buffer.alloc(100e6, '<a href>'))`, TOO_MANY],
  [`extractLinks('<svg><p>' + ${numbered(1e4, "'<b id=#>'")} + '<p>x'.repeat(1e6))`, TOO_MANY],
  [`extractLinksFromStream(${endless('', '<table><td>')})`, TOO_MANY],
  [
    `extractLinksFromStream(${endless('<a href=x>', 'some more words<br>')})`,
    { refused: 'string-too-long' },
  ],
])('%s', LARGE, async (expression, outcome) => {
  expect(await underHeapCap(expression)).toEqual(outcome);
});

test.each([
  [`parse(Buffer.alloc(50e6, '<p>'))`, TOO_LARGE],
  [`parse(Buffer.alloc(11.9e6 + 1, '<p>')).lastChild.lastChild.children.length`, 3_966_667],
  [
    `parse('<!--' + 'c'.repeat(15e6) + '--><p>' + ${numbered(3000, "'<b id=#>'")} + '<p>x'.repeat(3000))`,
    TOO_LARGE,
  ],
  [`parse('<b><div></b>'.repeat(1e6)).children.length`, 1],
  [`parse('<frameset>' + 'a '.repeat(50e6)).lastChild.lastChild.firstChild.data.length`, 50e6],
  [
    `parse('<svg>' + '\\0'.repeat(100e6)).lastChild.lastChild.firstChild.firstChild.data.length`,
    100e6,
  ],
  [`parse(${LONG_NAMES})`, TOO_MANY],
])('%s', LARGE, async (expression, outcome) => {
  expect(await underHeapCap(expression, { from: 'taglex/tree' })).toEqual(outcome);
});

test('an error quotes only the start of a huge option', () => {
  const huge = ' \0'.repeat(1e6);
  for (const options of [{ context: huge }, { encoding: huge }])
    expect(() => tokenize('', options)).toThrow(/^.{1,1500}$/);
});
