import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  decodeHtml,
  encodingOf,
  extractLinks,
  extractLinksFromStream,
  Tokenizer,
  tokenize,
} from 'taglex';
import { describe, expect, test } from 'vitest';
import { cut, streamOf, tokenizeChunks } from '../support/chunks.js';
import { outsidePath } from '../support/outside-data.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
const fromHex = (hex) => Buffer.from(hex, 'hex').toString('latin1');

// Node's own TextDecoder gets these characters of big5 and euc-kr wrong.
describe.each([
  ['windows-1252', '938094', '“€”'],
  ['gbk', 'd6d0cec481308130', '中文\u0080'],
  ['big5', 'a4a4a4e58740', '中文䏰'],
  ['euc-kr', 'c7d1b1db8141', '한글갂'],
  ['windows-1251', 'ccc8d0', 'МИР'],
  ['shift_jis', '93fa967b955c', '日本表'],
  ['iso-2022-jp', '1b2442467c4b5c3c3e1b2842', '日本湿'],
])('a page in %s', (encoding, hex, text) => {
  const body = `<a href="/${fromHex(hex)}">${fromHex(hex)}</a>`;
  const expected = [{ href: `/${text}`, text }];

  test('is read by its meta, even one that follows other bytes', async () => {
    const page = latin1(`<title>${fromHex(hex)}</title><meta charset=${encoding}>${body}`);
    expect(extractLinks(page, { onWarning: expect.unreachable })).toMatchObject(expected);
    expect(await extractLinksFromStream(streamOf(cut(page, [1])))).toEqual(extractLinks(page));
    expect(tokenize(page)).toEqual(tokenize(decodeHtml(page)));
    expect(tokenizeChunks(cut(page, [2]))).toEqual(tokenize(page));
  });

  test('is read by a header, the option or the default', async () => {
    const page = latin1(`<meta charset=utf-8>${body}`);
    const headers = { 'content-type': `text/html; x=";charset=koi8-r"; Charset="${encoding}"` };
    expect(await extractLinksFromStream(new Response(page, { headers }))).toMatchObject(expected);
    expect(extractLinks(page, { encoding })).toMatchObject(expected);
    expect(extractLinks(latin1(body), { defaultEncoding: encoding })).toMatchObject(expected);
  });
});

describe.each([
  ['utf-8', (text) => Buffer.from(text)],
  ['utf-16le', (text) => Buffer.from(text, 'utf16le')],
  ['utf-16be', (text) => Buffer.from(text, 'utf16le').swap16()],
])('%s', (encoding, encode) => {
  const html = '<meta charset=gbk><a href="/é">🙂\uFFFD</a>';

  test('with a byte-order mark outranks every label', () => {
    const options = { encoding: 'koi8-r', onWarning: expect.unreachable };
    const page = encode(`\uFEFF${html}`);
    expect(decodeHtml(page, options)).toBe(`\uFEFF${html}`);
    expect(tokenize(page, options)).toEqual(tokenize(`\uFEFF${html}`));
    expect(tokenizeChunks(cut(page, [1]), options)).toEqual(tokenize(`\uFEFF${html}`));
  });

  test('without one is read by the option or the default', () => {
    expect(tokenize(encode(html), { encoding })).toEqual(tokenize(html));
    expect(tokenizeChunks(cut(encode('<p>x'), [1]), { defaultEncoding: encoding })).toEqual(
      tokenize('<p>x'),
    );
  });
});

describe('a meta', () => {
  const padding = (length) => `<style>${' '.repeat(length)}</style>`;

  test.each([
    ['late in the head counts', `${padding(60_000)}<meta charset=windows-1251>`, 'И'],
    ['early in the body counts', '<body><p><meta charset=windows-1251>', 'И'],
    ['late in the body does not', `<body>${padding(1100)}<meta charset=windows-1251>`, 'È'],
    ['past 64 KiB does not', `${padding(66_000)}<meta charset=windows-1251>`, 'È'],
    [
      'in a comment or script does not',
      '<!--<meta charset=gbk>--><script><meta charset=gbk></script>',
      'È',
    ],
    ['with an unknown label is passed over', '<meta charset=none><meta charset=cp1251>', 'И'],
  ])('%s', (_, head, last) => {
    const page = latin1(`${head}\xc8`);
    const options = { defaultEncoding: 'windows-1252' };
    expect(decodeHtml(page, options).at(-1)).toBe(last);
    expect(tokenize(page, options).at(-1).data).toBe(last);
    expect(tokenizeChunks(cut(page, [333]), options).at(-1).data).toBe(last);
  });
});

test('tokens are held back only while the encoding matters and is unsettled', () => {
  const after = (...chunks) => {
    const tokenizer = Tokenizer.incremental();
    return chunks.map((chunk) => {
      tokenizer.write(latin1(chunk));
      return [...tokenizer].map((token) => token.name ?? token.data);
    });
  };
  expect(after('<title>\xc8</title>', '<meta charset=cp1251>')).toEqual([
    ['title'],
    ['И', 'title', 'meta'],
  ]);
  expect(after('<p>\xc3\xa9<b>', `<!--${' '.repeat(1024)}-->`)).toEqual([
    ['p'],
    ['é', 'b', ' '.repeat(1024)],
  ]);
});

test('an unknown label is an error in the options, and ignored in a header', async () => {
  for (const option of ['encoding', 'defaultEncoding']) {
    expect(() => tokenize('', { [option]: 'utf-9' })).toThrow(
      expect.objectContaining({ code: 'unknown-encoding' }),
    );
  }
  const response = new Response('<a href=é>', {
    headers: { 'content-type': 'text/html; charset=utf-9' },
  });
  expect(await extractLinksFromStream(response)).toMatchObject([{ href: 'é' }]);
});

test.each([
  [latin1('<p>\xe9<p>\xe9'), {}, /not valid utf-8.*the encoding option/],
  [latin1('<p>\x81'), { encoding: 'shift_jis' }, /not valid shift_jis/],
  [latin1('<p>\xff\xff'), { encoding: 'gbk' }, /not valid gbk/],
  [latin1('<p>'), { encoding: 'iso-2022-kr' }, /not valid replacement/],
  [Buffer.from('<p>', 'utf16le'), {}, /UTF-16 without a byte-order mark.*utf-16le/],
  [Buffer.from('\r\n<p>', 'utf16le').swap16(), {}, /without a byte-order mark.*utf-16be/],
  [latin1('\xff\xfe\0\0<\0\0\0'), {}, /UTF-32/],
  [latin1('\0\0\xfe\xff\0\0\0<'), {}, /UTF-32/],
  [latin1('\xef\xbb\xbf<p>\xe9'), { encoding: 'latin1' }, /not valid utf-8.*byte-order mark/],
])('one warning names the cause: %#', (page, options, message) => {
  const runs = [
    tokenize,
    extractLinks,
    decodeHtml,
    (bytes, all) => tokenizeChunks(cut(bytes, [1]), all),
  ];
  for (const run of runs) {
    const warnings = [];
    run(page, { ...options, onWarning: (warning) => warnings.push(warning) });
    expect(warnings).toEqual([
      { code: 'invalid-encoding', message: expect.stringMatching(message) },
    ]);
  }
});

test('the warning callback may tokenize', () => {
  const page = latin1(`<a href=x>\xff${'<b>text</b>'.repeat(5000)}</a>`);
  expect(extractLinks(page, { onWarning: () => extractLinks('<a href=y>z') })).toEqual(
    extractLinks(page),
  );
});

const suite = outsidePath('TAGLEX_HTML5LIB');

test.skipIf(!suite)('the html5lib encoding suite', () => {
  const folder = join(suite, 'encoding');
  const cases = readdirSync(folder).flatMap((name) => [
    ...readFileSync(join(folder, name), 'latin1').matchAll(
      /#data\n(.*?)\n#encoding\n(.*?)(?:\n|$)/gs,
    ),
  ]);
  expect(cases).toHaveLength(82);
  const options = { defaultEncoding: 'windows-1252' };
  // The Standard's prescan takes these, but Chromium, which tokenizes as we do, does not.
  const isInRawText = (data) => /<(script|style)[^>]*>[^<]*<meta charset="iso8859-2">/.test(data);
  expect(cases.filter(([, data]) => isInRawText(data))).toHaveLength(3);
  for (const [, data, declared] of cases) {
    const label = isInRawText(data) ? 'windows-1252' : declared;
    const page = latin1(data);
    expect
      .soft(encodingOf(page, options).name, data.slice(0, 300))
      .toBe(new TextDecoder(label).encoding);
    const probed = latin1(`${data}\xa4\xb1`);
    expect
      .soft(tokenizeChunks(cut(probed, [5]), options))
      .toEqual(tokenize(decodeHtml(probed, options)));
  }
});

test.each([
  'text/html; charset=utf-8, text/html; charset=latin1',
  'text/html; charset=latin1, text/html',
  'text/html;charset=;charset=latin1;charset=utf-8',
])('the header %s means windows-1252', async (type) => {
  const response = new Response(latin1('<a href=\xe9>'), { headers: { 'content-type': type } });
  expect(await extractLinksFromStream(response)).toMatchObject([{ href: 'é' }]);
});
