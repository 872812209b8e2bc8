import * as fc from 'fast-check';
import { decodeHtml, encodingOf, tokenize, tokenizeStream } from 'taglex';
import { expect, test } from 'vitest';
import { MIMEType } from 'whatwg-mimetype';
import { parseContentType } from '../../dist/src/input/content-type.js';
import { resolveOptions } from '../../dist/src/input/options.js';
import { cut, toArray, tokenizeChunks } from '../support/chunks.js';
import { ENCODING_CASES } from '../support/encoding-cases.js';

test.each(ENCODING_CASES)('$title, whole and streamed', async ({ bytes, contentType, choice }) => {
  const defaultEncoding = 'windows-1252';
  const options = { contentType, defaultEncoding };
  const page = Buffer.concat([bytes, Buffer.from('é')]);
  expect(encodingOf(page, options)).toEqual(choice);
  const text = decodeHtml(page, options);
  expect(text).toBe(decodeHtml(page, { encoding: choice.name }));
  const tokens = tokenize(text, options);
  expect(tokenize(page, options)).toEqual(tokens);
  for (const size of [1, 5, 1023])
    expect(tokenizeChunks(cut(page, [size]), options)).toEqual(tokens);
  const response = new Response(page, { headers: { 'content-type': contentType } });
  expect(await toArray(tokenizeStream(response, { defaultEncoding }))).toEqual(tokens);
});

test('UTF-16 that declares itself gives no warning', () => {
  const page = Buffer.from('<?xml version="1.0"?>é', 'utf16le');
  const options = { onWarning: expect.unreachable };
  expect(tokenizeChunks(cut(page, [1]), options).at(-1).data).toBe('é');
});

test("the options outrank a Response's header", async () => {
  const page = Buffer.from([0xc8]);
  const contentType = 'text/html; charset=cp1251';
  const response = new Response(page, { headers: { 'content-type': 'text/html; charset=koi8-r' } });
  expect(await toArray(tokenizeStream(response, { contentType }))).toMatchObject([{ data: 'И' }]);
  expect(encodingOf(page, { contentType, encoding: 'latin1' })).toEqual({
    name: 'windows-1252',
    source: 'option',
  });
});

test('a missing header may be null, and other wrong arguments are errors', () => {
  const none = new ArrayBuffer(0);
  expect(encodingOf(none, { contentType: null })).toEqual({ name: 'utf-8', source: 'default' });
  expect(() => encodingOf(none, { contentType: ['text/html'] })).toThrow(
    'contentType to be a string',
  );
  expect(() => encodingOf('<p>')).toThrow('a Uint8Array or an ArrayBuffer');
});

test('only its own type means XHTML', () => {
  const types = ['Application/XHTML+xml ;a', 'text/html', 'application/xhtml+xml, text/html'];
  expect(types.map((contentType) => resolveOptions({ contentType }).isXhtml)).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ['a/b;charset=x, a/b', 'a/b', 'x'],
  ['a/b;charset=x, a/b;charset=y', 'a/b', 'y'],
  ['a/b;charset=x, a/b;charset=y, a/b', 'a/b', 'x'],
  ['a/b;charset=x, a/c, a/b', 'a/b', undefined],
  ['a/b;charset=x, */*, nonsense,', 'a/b', 'x'],
  ['a/b;p="\\", a/c;";charset=x', 'a/b', 'x'],
  ['a/b;p=", a/c;charset=x', 'a/b', undefined],
  ['charset=x', '', undefined],
])('the header %s', (header, essence, charset) => {
  expect(parseContentType(header)).toEqual({ essence, charset });
});

test('one value is read as whatwg-mimetype reads it', async () => {
  const piece = fc.constantFrom(';charset=', '; CharSet="', 'charset', ...';="\\ \t\r\fx/é日');
  const header = fc
    .tuple(fc.constantFrom('Text/html', ' a/b ', 'a', ''), fc.array(piece))
    .map(([type, pieces]) => type + pieces.join(''));
  const property = fc.property(header, (value) => {
    const type = MIMEType.parse(value);
    const expected = { essence: type?.essence ?? '', charset: type?.parameters.get('charset') };
    expect(parseContentType(value)).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 10_000 });
});

test.each(['a', ';', ',', ' ', '"', '\\', '"a', ';a="\\"', ',a/b'])(
  'a header full of %j is read up to 1 Mi characters, and then refused',
  (piece) => {
    const choose = (length) => {
      const contentType = 'text/html;charset=koi8-r;a='.padEnd(length, piece);
      return encodingOf(new ArrayBuffer(0), { contentType }).name;
    };
    expect(choose(2 ** 20)).toBe(piece === ',a/b' ? 'utf-8' : 'koi8-r');
    expect(() => choose(40e6)).toThrow(expect.objectContaining({ code: 'string-too-long' }));
  },
);
