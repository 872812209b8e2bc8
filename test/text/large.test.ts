// One string of a function's worst characters. Each heap is a few times the text.

import { decodeHtml, escapeHtml, serializeToken, tokenize, unescapeHtml } from 'taglex';
import { expect, test } from 'vitest';
import { LARGE, underHeapCap } from '../support/heap-cap.js';

test.each([
  String.raw`tokenize('\r'.repeat(1e7))[0].data === '\n'.repeat(1e7)`,
  String.raw`tokenize('<a b="' + '\0'.repeat(1e7) + '">')[0].attrs[0].value === '\uFFFD'.repeat(1e7)`,
  `tokenize('<' + 'aAÉ'.repeat(4e6) + '>')[0].name === 'aaÉ'.repeat(4e6)`,
  `tokenize('a&lt'.repeat(4e6))[0].data === 'a<'.repeat(4e6)`,
  `tokenize('<a b="' + '&lt;'.repeat(5e6) + '">')[0].attrs[0].value === '<'.repeat(5e6)`,
  `tokenize('a</>'.repeat(5e6))[0].data === 'a'.repeat(5e6)`,
  `tokenize('<svg>' + 'a<![CDATA[b]]>'.repeat(2e6))[1].data === 'ab'.repeat(2e6)`,
  String.raw`tokenize(('\r'.repeat(1000) + '<p>').repeat(1e4)).length === 2e4`,
  `tokenize(('a&lt;'.repeat(200) + '<p>').repeat(2e4)).length === 4e4`,
  `unescapeHtml('a&lt'.repeat(4e6)) === 'a<'.repeat(4e6)`,
  String.raw`escapeHtml('<\r'.repeat(3e6)) === '&lt;&#13;'.repeat(3e6)`,
  `serializeToken({ type: 'text', data: '<'.repeat(6e6) }) === '&lt;'.repeat(6e6)`,
  `serializeToken({ type: 'startTag', name: 'a', attrs: [{ name: 'b', value: '<'.repeat(6e6) }] }).length === 24e6 + 8`,
  `serializeToken({ type: 'comment', data: '-'.repeat(2e7) }).length === 2e7 + 7`,
])('%s', LARGE, async (expression) => {
  expect(await underHeapCap(expression, { megabytes: 128 })).toBe(true);
});

test.each([
  `decodeHtml(Buffer.alloc(6e8, 'a'))`,
  `escapeHtml('a'.repeat(2 ** 29 - 30) + '<<<')`,
  `serializeToken({ type: 'comment', data: 'a'.repeat(2 ** 29 - 30) })`,
])('%s is refused', LARGE, async (expression) => {
  expect(await underHeapCap(expression)).toEqual({ refused: 'string-too-long' });
});

test.each([0, 1, 2, 3, 4, 5, 6])('no reference is cut in two, after %i characters', (length) => {
  const start = 'x'.repeat(length);
  const source = start + '&notin;&not=\r\n&#x1F642;'.repeat(5000);
  const [text, value] = ['∉¬=\n🙂', '∉&not=\n🙂'].map((each) => start + each.repeat(5000));
  const [tag, run] = tokenize(`<a b="${source}">${source}`);
  expect([run.data === text, tag.attrs[0].value === value]).toEqual([true, true]);
  expect(unescapeHtml(escapeHtml(source)) === source).toBe(true);
});

test('decodeHtml keeps characters whole in a page of many megabytes', () => {
  const text = '日'.repeat(6e6);
  expect(decodeHtml(Buffer.from(text), { onWarning: expect.unreachable }) === text).toBe(true);
});

test('an error quotes only the start of a long text', () => {
  expect(() => serializeToken({ type: 'endTag', name: ' '.repeat(1e6) })).toThrow(/" {200}…"$/);
});
