import * as fc from 'fast-check';
import { findParseErrors } from 'taglex/parse-errors';
import { describe, expect, test } from 'vitest';
import { PLAIN_WORDS } from '../../src/parse-errors/plain-words.js';
import { LARGE, underHeapCap } from '../support/heap-cap.js';
import { realPages } from '../support/outside-data.js';
import { comparableErrors, oracleErrors } from '../support/parse5-errors.js';
import { SEEDED } from '../support/soup.js';

/** Markup with that error alone. `▸` marks where it shows. */
const EXAMPLES = {
  'abrupt-closing-of-empty-comment': ['<!--▸>', '<!---▸>'],
  'abrupt-doctype-public-identifier': ['<!doctype html public "a▸>'],
  'abrupt-doctype-system-identifier': ['<!doctype html PUBLIC "a" \'b"▸>'],
  'absence-of-digits-in-numeric-character-reference': ['&#▸;', '<a b="&#x▸">'],
  'cdata-in-html-content': ['<p><![CDATA▸[a]]>'],
  'character-reference-outside-unicode-range': ['&#x110000;▸', `&#${'9'.repeat(400)};▸a`],
  'control-character-in-input-stream': ['a▸\x01', '<!--▸\x9f-->'],
  'control-character-reference': ['&#13;▸', '&#x80;▸'],
  'disallowed-processing-instruction-target': ['<?XML▸ version="1.0"?>', '<?xml-stylesheet▸>'],
  'duplicate-attribute': ['<a id=1 ID▸=2>', '<a __proto__ __proto__▸>'],
  'end-tag-with-attributes': ['</a b=c/▸>', '<title></title a▸>'],
  'end-tag-with-trailing-solidus': ['</a /▸>'],
  'eof-before-tag-name': ['a<▸', '</▸'],
  'eof-in-cdata': ['<svg><![CDATA[▸', '<svg>a<![CDATA[<b &c; \0]]▸'],
  'eof-in-comment': ['<!--a--▸', '<!---!>▸', '<!--<!--▸'],
  'eof-in-doctype': ['<!doctype▸', '<!doctype html system "a▸'],
  'eof-in-processing-instruction': ['<?▸', 'a<?php <b c c▸'],
  'eof-in-script-html-comment-like-text': ['<script><!--><!--<script></script>▸'],
  'eof-in-tag': ['<a href="b>c▸', '<a /▸', '<script><!--</script ▸'],
  'incorrectly-closed-comment': ['<!--a--!▸>'],
  'incorrectly-opened-comment': ['<!▸[endif]>'],
  'invalid-character-sequence-after-doctype-name': ['<!doctype html ▸5'],
  'invalid-first-character-of-processing-instruction-target': ['<?▸= $a ?>'],
  'invalid-first-character-of-tag-name': ['1 <▸ 2', '</▸1>', '<▸<b>', '<svg><title><▸ '],
  'invalid-processing-instruction-target': ['<?xml▸:namespace>'],
  'missing-attribute-value': ['<a b= ▸>'],
  'missing-doctype-name': ['<!doctype ▸>'],
  'missing-doctype-public-identifier': ['<!doctype html public▸>'],
  'missing-doctype-system-identifier': ['<!doctype html system ▸>'],
  'missing-end-tag-name': ['</▸>', 'a</▸>b', '<a></▸><b>', '\uFEFF</▸>'],
  'missing-quote-before-doctype-public-identifier': ['<!doctype html public ▸a>'],
  'missing-quote-before-doctype-system-identifier': ['<!doctype html public "a" ▸b>'],
  'missing-semicolon-after-character-reference': ['&not▸it;', '&#65▸', '<a b="&amp▸ ">', '&lt▸='],
  'missing-whitespace-after-doctype-public-keyword': ['<!doctype html public▸"a">'],
  'missing-whitespace-after-doctype-system-keyword': ['<!doctype html system▸"a">'],
  'missing-whitespace-before-doctype-name': ['<!doctype▸html>'],
  'missing-whitespace-between-attributes': ['<a b="c"▸d>'],
  'missing-whitespace-between-doctype-public-and-system-identifiers': [
    '<!doctype html public "a"▸"b">',
  ],
  'nested-comment': ['<!-- <!--▸ -->'],
  'noncharacter-character-reference': ['&#xFDD0;▸'],
  'noncharacter-in-input-stream': ['▸\uFFFE', '🙂▸\u{1FFFF}'],
  'null-character-reference': ['&#0;▸'],
  'surrogate-character-reference': ['&#xD800;▸'],
  'surrogate-in-input-stream': ['🙂▸\uDC00'],
  'unexpected-character-after-doctype-system-identifier': ['<!doctype html system "a" ▸b>'],
  'unexpected-character-in-attribute-name': ['<a b="c" ▸">', '<a ▸<b>'],
  'unexpected-character-in-unquoted-attribute-value': ['<a href=?b▸=c>'],
  'unexpected-equals-sign-before-attribute-name': ['<a ▸=b>'],
  'unexpected-null-character': ['▸\0', '<a b="▸\0">', '<style>▸\0', '<!--▸\0-->', '<?a ▸\0>'],
  'unexpected-solidus-in-tag': ['<br/▸ >', '<a b=""/▸c>'],
  'unknown-named-character-reference': ['&zip1▸;', '<textarea>&zz▸;'],
};

const codesOf = (html, options) => findParseErrors(html, options).map(({ code }) => code);

test.each(Object.entries(EXAMPLES))('%s', (code, examples) => {
  for (const example of examples) {
    const start = example.indexOf('▸');
    const [character = ''] = example.slice(start + 1);
    const end = start + character.length;
    expect(findParseErrors(example.replace('▸', '')), example).toEqual([{ code, start, end }]);
  }
});

test('each code has an example, and a short sentence', () => {
  expect(Object.keys(PLAIN_WORDS)).toEqual(Object.keys(EXAMPLES));
  for (const words of Object.values(PLAIN_WORDS)) expect(words).toMatch(/^[A-Z].{10,80}\.$/);
});

test.each([
  '<!DOCTYPE html PUBLIC "a" \'b\' ><br/><a b = "c" d=e/ f></a ><!----><!--a<!--><?a b?>',
  'a & b &zz &; &amp; &notin; &nvlt; &Afr; &semi; &CounterClockwiseContourIntegral; &#9;',
  '<a href="?a&copy=1&notit;">',
  '<script>1 < 2 &zz; <!-- </> --></script><title>1 < 2 </></title><script><!-->',
  '<style><!--',
  '<svg><script><![CDATA[<!-- < &zz;]]>',
  '<b><p></b></i><div/>',
])('there is none in %j', (html) => {
  expect(findParseErrors(html)).toEqual([]);
});

test('errors come in the order of the source', () => {
  expect(codesOf('<a\0 b b="&#0"/ >\x01')).toEqual([
    'unexpected-null-character',
    'duplicate-attribute',
    'missing-semicolon-after-character-reference',
    'null-character-reference',
    'unexpected-solidus-in-tag',
    'control-character-in-input-stream',
  ]);
});

describe('options', () => {
  test('decide how text is read', () => {
    expect(codesOf('<noscript>1 < 2')).toHaveLength(1);
    expect(codesOf('<noscript>1 < 2', { scripting: true })).toEqual([]);
    expect(codesOf('<!--', { context: 'script' })).toEqual([
      'eof-in-script-html-comment-like-text',
    ]);
  });

  test('offsets in bytes are those of the decoded text, and a warning comes once', () => {
    const warnings = [];
    const bytes = Buffer.from([...Buffer.from('日本'), 0xff, 0]);
    expect(findParseErrors(bytes, { onWarning: ({ code }) => warnings.push(code) })).toEqual([
      { code: 'unexpected-null-character', start: 3, end: 4 },
    ]);
    expect(warnings).toEqual(['invalid-encoding']);
  });

  test('XHTML is not checked', () => {
    expect(codesOf('<?xml version="1.0"?><a b b>', { contentType: 'text/xml' })).toEqual([]);
  });

  test('maxItems bounds the errors, and the attributes of a tag', () => {
    expect(codesOf('\0\0\0', { maxItems: 3 })).toHaveLength(3);
    expect(() => codesOf('\0\0\0\0', { maxItems: 3 })).toThrow('more than 3 parse errors');
    expect(() => codesOf('<a b c d e ', { maxItems: 3 })).toThrow('more than 3 attributes');
  });

  test('a wrong input is refused', () => {
    expect(() => findParseErrors(1)).toThrow(/to be a string.*but got 1/);
  });
});

describe("parse5's tokenizer finds the same", () => {
  function expectSame(html, name = html) {
    expect(comparableErrors(findParseErrors(html)), name).toEqual(oracleErrors(html));
  }

  test('in real pages', () => {
    for (const { name, text } of realPages()) expectSame(text, name);
  });

  test('in soup', async () => {
    const scraps = `<a |</a|<|</|>|/|=|"|'| |\n|\0|b|B|&|&#|x|1|;|&not|in|<!--|-|!|<!|<![CDATA[|]]>|<svg>|<textarea>|</textarea|<script>|</script|<!doctype|public|system`;
    const pieces = fc.array(fc.constantFrom(...scraps.split('|')), { maxLength: 12, size: 'max' });
    const property = fc.property(pieces, (chosen) => expectSame(chosen.join('')));
    await fc.assert(property, { ...SEEDED, numRuns: 30_000 });
  });
});

describe('large input', () => {
  const run = (html, megabytes) =>
    underHeapCap(`findParseErrors(${html}).length`, { from: 'taglex/parse-errors', megabytes });
  const TOO_MANY = { refused: 'too-many-items' };

  test.each([
    [`'<'.repeat(1e8)`, TOO_MANY],
    [`'\\x01'.repeat(1e8)`, TOO_MANY],
    [`'&'.repeat(1e8)`, 0],
    [`'&' + 'a'.repeat(1e8) + ';'`, 1],
    [`'&#' + '1'.repeat(1e8) + ';'`, 1],
    [`'<a b="' + '日'.repeat(4e7)`, 1],
    [`'<!--' + '-'.repeat(1e8)`, 1],
  ])('%s', LARGE, async (html, outcome) => {
    expect(await run(html, 1024)).toEqual(outcome);
  });

  test('500 KB of errors fit a heap of 128 MB', LARGE, async () => {
    expect(await run(`'<\\x01'.repeat(250_000)`, 128)).toBe(500_000);
  });
});
