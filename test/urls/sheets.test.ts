import { extractUrls, rewriteUrls } from 'taglex';
import { describe, expect, test } from 'vitest';
import { run, saveSite } from '../support/command.js';
import { LARGE, underHeapCap } from '../support/heap-cap.js';

const CSS = { contentType: 'text/css' };
const latin1 = (text) => Buffer.from(text, 'latin1');
const valuesOf = (input, options = CSS) => extractUrls(input, options).map(({ value }) => value);

describe('extractUrls on a style sheet', () => {
  test('gives each URL with its place, resolved against the sheet', () => {
    const sheet = '@import "a.css";\r\np { mask: url( ../é\\ b.png ) }';
    const options = { contentType: 'Text/CSS; charset=utf-8', baseUrl: 'https://a.test/css/s.css' };
    const common = { tag: 'style', attribute: '', rel: '', start: 0 };

    for (const input of [sheet, Buffer.from(sheet)]) {
      expect(extractUrls(input, options)).toEqual([
        { ...common, value: 'a.css', valueStart: 9, valueEnd: 14, url: 'https://a.test/css/a.css' },
        {
          ...common,
          value: '../é b.png',
          valueStart: 33,
          valueEnd: 44,
          url: 'https://a.test/%C3%A9%20b.png',
        },
      ]);
    }
  });

  test('reads no HTML in it', () => {
    const sheet = '/* </style><a href=x> url(y) */ a { content: "<img src=z>"; b: url(a&amp;b) }';

    expect(valuesOf(sheet)).toEqual(['a&amp;b']);
  });

  test.each([
    ['UTF-8 by default', Buffer.from('a{b:url(é)}'), CSS],
    ['a byte-order mark', Buffer.from('\uFEFF@charset "koi8-r";a{b:url(é)}'), CSS],
    ['UTF-16', Buffer.from('\uFEFFa{b:url(é)}', 'utf16le'), CSS],
    ['@charset', latin1('@charset "latin1";a{b:url(é)}'), CSS],
    ['a mistaken @charset of UTF-16', Buffer.from('@charset "utf-16";a{b:url(é)}'), CSS],
    ['a comment with a meta', Buffer.from('/*<meta charset=koi8-r>*/a{b:url(é)}'), CSS],
    [
      'a header, which outranks @charset',
      latin1('@charset "koi8-r";a{b:url(é)}'),
      { contentType: 'text/css;charset=latin1' },
    ],
  ])('finds the encoding with %s', (_, bytes, options) => {
    expect(valuesOf(bytes, options)).toEqual(['é']);
  });

  test('refuses 100 MB of URLs', LARGE, async () => {
    const call = `extractUrls('url(x)'.repeat(16e6), { contentType: 'text/css' }).length`;

    expect(await underHeapCap(call)).toEqual({ refused: 'too-many-items' });
  });
});

describe('rewriteUrls on a style sheet', () => {
  test.each(['a b', '");}*/', "'\\\n", '</style>&amp;'])('keeps %j inside its URL', (url) => {
    const output = rewriteUrls(`@import 'x';a{b:url(x);c:url("x")}d{e:url(keep)}`, swap(url), CSS);

    expect(valuesOf(output)).toEqual([url, url, url, 'keep']);
  });

  test('keeps every other byte, and escapes what the encoding lacks', () => {
    const output = rewriteUrls(latin1('@charset "latin1";/*é\r\n*/a{b:url("x")}'), swap('éж'), CSS);

    expect(Buffer.from(output).toString('latin1')).toMatch(/^@charset "latin1";\/\*é\r\n\*\/a/);
    expect(valuesOf(output)).toEqual(['éж']);
  });

  function swap(url) {
    return ({ value }) => (value === 'x' ? url : undefined);
  }
});

test('the command reads .css files, alone and in a folder', async () => {
  const site = saveSite({ 'a.html': '<img src=a>', 'css/s.css': 'a {\n  b: url(b) }' });
  const inFolder = await run(['urls', site, '--base=https://a.test/']);

  expect((await run(['urls', `${site}/css/s.css`])).rows).toMatchObject([
    { value: 'b', line: 2, column: 10 },
  ]);
  expect(inFolder.rows.map(({ url }) => url)).toEqual(['https://a.test/a', 'https://a.test/css/b']);
});
