import * as fc from 'fast-check';
import {
  decodeHtml,
  extractLinks,
  extractLinksFromStream,
  extractUrls,
  serializeToken,
  Tokenizer,
  tokenize,
} from 'taglex';
import { extractMetadata } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { expect, test } from 'vitest';
import { cut, streamOf, tokenizeChunks } from '../support/chunks.js';
import { comparable, oracleLinks, oracleTokens } from '../support/parse5-oracle.js';
import {
  brokenBytes,
  chunkSizes,
  foreignSoup,
  htmlSoup,
  linkSoup,
  nearlyValidBytes,
  nestedSoup,
  SEEDED,
  soup,
} from '../support/soup.js';

const WINDOW = 16384;

const withoutSpan = ({ start, end, ...rest }) => rest;

test.each([
  ['HTML', htmlSoup],
  ['foreign', foreignSoup],
])('%s soup has the tokens of parse5', async (_, arbitrary) => {
  await fc.assert(
    fc.property(arbitrary, fc.boolean(), (html, scripting) => {
      expect(comparable(tokenize(html, { scripting }))).toEqual(oracleTokens(html, { scripting }));
    }),
    SEEDED,
  );
});

test("links are those of parse5's tree", async () => {
  await fc.assert(
    fc.property(linkSoup, (html) => {
      expect(extractLinks(html).map(({ href, text }) => ({ href, text }))).toEqual(
        oracleLinks(html),
      );
    }),
    SEEDED,
  );
});

test('a whole input, which may do without the tree rules, gives the results of the rules', () =>
  fc.assert(
    fc.property(nestedSoup, fc.boolean(), async (html, scripting) => {
      const options = { scripting, baseUrl: 'https://example.com/' };
      const links = await extractLinksFromStream(streamOf([html]), options);
      expect(extractLinks(html, options)).toEqual(links);
      expect(extractMetadata(html, options)).toEqual(extractMetadata(parsePage(html, options)));
    }),
    { ...SEEDED, numRuns: 10_000 },
  ));

test.each([
  ['<span><legend><p><a href=/1><span><div></div>x</span>y', 'x y'],
  [`<a href=/1>${'<div>'.repeat(9)}x</a>y`, 'xy'],
  ['<a href=/1><li><div><li></li>x</div>y', 'xy'],
  ['<a href=/1><h2><h2></h2>x</h2>y', 'xy'],
  ['<a href=/1><p><legend><div></div>x</legend>y', 'xy'],
  ['<a href=/1>x</br>y', 'x y'],
  ['<button><div><a href=/1>x<button>y</button></a>', 'x y'],
])('in %s a tag does more than it seems to', (html, text) => {
  expect(extractLinks(html)).toMatchObject([{ text }]);
});

test('a serialized token tokenizes to itself', async () => {
  await fc.assert(
    fc.property(soup, (html) => {
      for (const token of tokenize(html)) {
        const options = token.verbatim ? { context: 'xmp' } : undefined;
        // Verbatim text has no escape for U+FEFF, so a byte-order mark goes first.
        const again = tokenize((token.verbatim ? '\uFEFF' : '') + serializeToken(token), options);
        expect(again.map(withoutSpan)).toEqual([withoutSpan(token)]);
      }
    }),
    SEEDED,
  );
});

test('the cursor agrees with the token objects, and raw is the source between start and end', async () => {
  await fc.assert(
    fc.property(soup, fc.boolean(), (html, asBytes) => {
      const cursor = new Tokenizer(asBytes ? Buffer.from(html) : html);
      for (const token of tokenize(html)) {
        expect(cursor.next()).toBe(true);
        const { type, name, raw, data, start, end } = cursor;
        expect([type, name, data]).toEqual([
          token.type,
          token.name ?? token.target ?? '',
          token.data ?? '',
        ]);
        expect([start, end, raw]).toEqual([token.start, token.end, html.slice(start, end)]);
        for (const attribute of token.attrs ?? [])
          expect(cursor.attr(attribute.name)).toBe(attribute.value);
      }
      expect(cursor.next()).toBe(false);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test('bytes, and either form cut anywhere, give the tokens and links of the string', async () => {
  await fc.assert(
    fc.property(soup, chunkSizes, async (html, sizes) => {
      const tokens = tokenize(html);
      const bytes = Buffer.from(html);
      expect(tokenize(bytes)).toEqual(tokens);
      expect(tokenizeChunks(cut(html, sizes))).toEqual(tokens);
      expect(tokenizeChunks(cut(bytes, sizes))).toEqual(tokens);
      expect(await extractLinksFromStream(streamOf(cut(bytes, sizes)))).toEqual(extractLinks(html));
    }),
    SEEDED,
  );
});

test.each([
  ['invalid', brokenBytes],
  ['nearly valid', nearlyValidBytes],
])('%s UTF-8 is read as TextDecoder reads it, with one warning', async (_, arbitrary) => {
  await fc.assert(
    fc.property(arbitrary, chunkSizes, (bytes, sizes) => {
      const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
      const expectedCodes = text.includes('\uFFFD') ? ['invalid-encoding'] : [];
      const runs = [
        (options) => tokenize(bytes, options),
        (options) => tokenizeChunks(cut(bytes, sizes), options),
        (options) => tokenize(decodeHtml(bytes, options)),
      ];
      for (const run of runs) {
        const codes = [];
        expect(run({ onWarning: ({ code }) => codes.push(code) })).toEqual(tokenize(text));
        expect(codes).toEqual(expectedCodes);
      }
    }),
    SEEDED,
  );
});

test("a window's edge may fall anywhere", async () => {
  await fc.assert(
    fc.property(soup, fc.nat(), fc.boolean(), (markup, place, asBytes) => {
      const near = `<!---->${markup}`;
      const shift = WINDOW - near.length + (place % (markup.length + 1));
      const far = `<!--${' '.repeat(shift)}-->${markup}`;
      const input = asBytes ? Buffer.from(far) : far;
      const shifted = (result) => ({
        ...result,
        start: result.start + shift,
        ...(result.end && { end: result.end + shift }),
      });
      expect(tokenize(input).slice(1)).toEqual(tokenize(near).slice(1).map(shifted));
      expect(extractLinks(input)).toEqual(extractLinks(near).map(shifted));
      expect(extractUrls(input)).toEqual(
        extractUrls(near).map((reference) => {
          const { start, valueStart, valueEnd } = reference;
          const moved = shifted(reference);
          const distance = moved.start - start;
          return { ...moved, valueStart: valueStart + distance, valueEnd: valueEnd + distance };
        }),
      );
    }),
    SEEDED,
  );
});

test('references are decoded alike wherever they stand, and however often', async () => {
  const piece = fc.constantFrom(
    ...'& ; &amp; &lt &lt; &notit; &nbsp; &#13; &#0; &#x1F642; &acE; &rightarrow; = a é 日'.split(
      ' ',
    ),
    ...[' ', '\r', '\r\n', 'eight ch'],
  );
  await fc.assert(
    fc.property(fc.string({ unit: piece, minLength: 1, maxLength: 12, size: 'max' }), (source) => {
      const html = `<a href="${source}">${source}</a>`;
      expect(comparable(tokenize(Buffer.from(html)))).toEqual(oracleTokens(html));
      expect(extractLinks(html)).toMatchObject(oracleLinks(html));
    }),
    SEEDED,
  );
});

test('every CR and CR LF of a text becomes one LF, whatever stands around it', async () => {
  const piece = fc.constantFrom('\r', '\r\n', '\n', 'a', 'words ', 'é', '日', '🙂');
  const lines = fc
    .array(piece, { minLength: 1, maxLength: 30, size: 'max' })
    .map((all) => all.join(''));
  await fc.assert(
    fc.property(fc.array(lines), (texts) => {
      const tokens = tokenize(Buffer.from(texts.join('<br>'))).filter(
        ({ type }) => type === 'text',
      );
      expect(tokens.map(({ data }) => data)).toEqual(
        texts.map((text) => text.replace(/\r\n?/g, '\n')),
      );
    }),
    SEEDED,
  );
});
