import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import {
  createLocator,
  decodeHtml,
  escapeHtml,
  extractLinks,
  rewriteUrls,
  serializeToken,
  Tokenizer,
  tokenize,
  tokenizeStream,
  unescapeHtml,
} from 'taglex';
import { describe, expect, test } from 'vitest';
import { NAMES } from '../../dist/src/generated/names.js';

const pieces = (html, options) => tokenize(html, options).map(serializeToken);

test('a page is printed piece by piece', () => {
  expect(pieces('<!doctype html><P Class=a>1 &lt; 2<br/><script>a<b</script><!--c-->')).toEqual([
    '<!DOCTYPE html>',
    '<p class="a">',
    '1 &lt; 2',
    '<br/>',
    '<script>',
    'a<b',
    '</script>',
    '<!--c-->',
  ]);
});

test('every known name is read in any case, and no near miss is taken for it', () => {
  for (const name of NAMES.slice(1)) {
    const others = [
      `${name}x`,
      `${name}\0`,
      name.replace(/[-:\d]/, (mark) => String.fromCharCode(mark.charCodeAt(0) ^ 0x40)),
    ];
    for (const given of [name, name.toUpperCase(), ...others]) {
      const expected = given.toLowerCase().replace('\0', '\uFFFD');
      expect(tokenize(`<${given} ${given}>`)[0]).toMatchObject({
        name: expected,
        attrs: [{ name: expected }],
      });
    }
  }
  expect(tokenize('<h\x11>')[0].name).toBe('h\x11');
});

test('only ASCII letters change case in names', () => {
  expect(pieces('<AÉ İK=1>')).toEqual(['<aÉ İk="1">']);
});

test('one byte-order mark is skipped, and counts in the offsets', () => {
  expect(tokenize('\uFEFF\uFEFF<p>')).toMatchObject([
    { data: '\uFEFF', start: 1 },
    { name: 'p', start: 2 },
  ]);
});

test('lone surrogates in a string stay as they are', () => {
  expect(tokenize('<a b="\ud800">\udc00')).toMatchObject([
    { attrs: [{ value: '\ud800' }] },
    { data: '\udc00' },
  ]);
  expect(extractLinks('<a href="\ud800">\udc00')).toMatchObject([
    { href: '\ud800', text: '\udc00' },
  ]);
});

test.each([
  ['<?Go-on_2  a?b ?>', [{ type: 'processingInstruction', target: 'Go-on_2', data: 'a?b ' }]],
  ['<?a??>', [{ target: 'a', data: '?' }]],
  ['<?a b\0\r\n>', [{ target: 'a', data: 'b\uFFFD\n' }]],
  ['<?XML a?>', [{ type: 'comment', data: '?XML a?' }]],
  ['<?xml-stylesheet>', [{ type: 'comment' }]],
  ['<?xmlns>', [{ target: 'xmlns' }]],
  ['<?a.b>', [{ type: 'comment', data: '?a.b' }]],
  ['<?xml', []],
  ['x<?a b', [{ data: 'x' }]],
])('the instruction %j', (html, expected) => {
  expect(tokenize(html)).toMatchObject(expected);
});

test.each([
  ['<noscript><b></noscript>', { scripting: true }, ['<noscript>', '<b>', '</noscript>'], 'text'],
  ['<noscript><b></noscript>', {}, ['<noscript>', '<b>', '</noscript>'], 'startTag'],
  ['<svg></div><style><g>', {}, ['<svg>', '</div>', '<style>', '<g>'], 'startTag'],
  ['<x-y><svg></x-y><style><g>', {}, ['<x-y>', '<svg>', '</x-y>', '<style>', '<g>'], 'text'],
  ['<style><g>', { context: 'svg' }, ['<style>', '<g>'], 'startTag'],
  ['<style><g>', { context: 'svg foreignObject' }, ['<style>', '<g>'], 'text'],
])('the text mode in %j with %j', (html, options, expected, type) => {
  const tokens = tokenize(html, options);
  expect(tokens.map(serializeToken)).toEqual(expected);
  expect(tokens.findLast((token) => /^<[bg]>$/.test(serializeToken(token))).type).toBe(type);
});

test('as with innerHTML, no end tag ends the context element', () => {
  expect(tokenize('a&amp;</textarea><b>', { context: 'TEXTAREA' })).toMatchObject([
    { data: 'a&</textarea><b>', verbatim: false },
  ]);
});

describe('the cursor', () => {
  test('finds tags by name, known or not', () => {
    const cursor = new Tokenizer('x</b><i><B ID=1 id=2/><my-b><my-tag data-X="&lt;">');
    expect([cursor.nextTag(), cursor.name]).toEqual([true, 'i']);
    expect([cursor.nextTag('B'), cursor.attr('Id'), cursor.attr('class')]).toEqual([
      true,
      '1',
      undefined,
    ]);
    expect([cursor.nextTag('my-tag'), cursor.attr('data-x'), cursor.attr('data-y')]).toEqual([
      true,
      '<',
      undefined,
    ]);
    expect(cursor.nextTag()).toBe(false);
  });

  test('is empty where there is no token', () => {
    const cursor = new Tokenizer('<a b>');
    for (let turn = 0; turn < 2; turn++) {
      expect([cursor.name, cursor.data, cursor.raw, cursor.attr('b'), cursor.attrSpans()]).toEqual([
        '',
        '',
        '',
        undefined,
        [],
      ]);
      expect(() => cursor.token()).toThrow('only after next() returned true');
      while (cursor.next());
    }
  });

  test('gives the spans of attributes', () => {
    const html = 'é<a one="1" Two = \'2\' three=3 four" five= "" one=again six=>';
    const cursor = new Tokenizer(Buffer.from(html));
    cursor.nextTag();
    expect(
      cursor
        .attrSpans()
        .map((span) => [
          span.name,
          html.slice(span.start, span.end),
          html.slice(span.valueStart, span.valueEnd),
        ]),
    ).toEqual([
      ['one', 'one="1"', '1'],
      ['two', "Two = '2'", '2'],
      ['three', 'three=3', '3'],
      ['four"', 'four"', ''],
      ['five', 'five= ""', ''],
      ['six', 'six=', ''],
    ]);
  });

  test('may start another inside its loop', () => {
    const page = readFileSync(new URL('../../examples/sample.html', import.meta.url));
    const tokens = [];
    const cursor = new Tokenizer(page);
    while (cursor.next()) {
      expect(new Tokenizer('<q r=s>t').nextTag('q')).toBe(true);
      tokens.push(cursor.token());
    }
    expect(tokens).toEqual(tokenize(page));
  });
});

describe('serializeToken', () => {
  test('keeps values and text from becoming markup', () => {
    expect(
      serializeToken({ type: 'startTag', name: 'a', attrs: [{ name: 'b', value: '"><&\r' }] }),
    ).toBe('<a b="&quot;&gt;&lt;&amp;&#13;">');
    expect(serializeToken({ type: 'text', data: '<b>', verbatim: false })).toBe('&lt;b&gt;');
  });

  test.each([
    { type: 'comment', data: '--><script>' },
    { type: 'comment', data: '><script>' },
    { type: 'startTag', name: 'a onclick=x', attrs: [] },
    { type: 'startTag', name: 'a', attrs: [{ name: '><b', value: '' }] },
    { type: 'processingInstruction', target: 'a', data: '><b' },
    { type: 'doctype', name: 'html', publicId: '><b', systemId: null, forceQuirks: false },
  ])('refuses %j', (token) => {
    expect(() => serializeToken(token)).toThrow(
      expect.objectContaining({ code: 'unserializable-token' }),
    );
  });
});

test('escapeHtml and unescapeHtml', () => {
  expect(escapeHtml(`<é & "'>\r`)).toBe('&lt;é &amp; &quot;&apos;&gt;&#13;');
  expect(unescapeHtml('&lt;&eacute &notit; &#x1F642;')).toBe('<é ¬it; 🙂');
});

test('createLocator counts LF, CR LF and CR as one break each, and no byte-order mark', () => {
  const locate = createLocator('\uFEFFa\r\nb\rc\n\nd');
  expect([1, 2, 4, 6, 9, 10].map((offset) => Object.values(locate(offset)))).toEqual([
    [1, 1],
    [1, 2],
    [2, 1],
    [3, 1],
    [5, 1],
    [5, 2],
  ]);
  expect(() => locate(11)).toThrow(RangeError);
});

test('bytes may be an ArrayBuffer, part of a buffer, or of another realm', () => {
  const bytes = new TextEncoder().encode('xx<p>');
  expect(pieces(bytes.buffer)).toEqual(['xx', '<p>']);
  expect(pieces(bytes.subarray(2))).toEqual(['<p>']);
  expect(pieces(runInNewContext('Uint8Array.of(60, 112, 62)'))).toEqual(['<p>']);
  expect([tokenize(''), tokenize(new Uint8Array())]).toEqual([[], []]);
});

test.each([
  [() => tokenize(), 'a string, a Uint8Array or an ArrayBuffer, but got undefined'],
  [() => tokenize(Promise.resolve('')), 'an instance of Promise'],
  [() => new Tokenizer(new Uint16Array(1)), 'an instance of Uint16Array'],
  [() => tokenize('', 'utf-8'), 'the options to be an object'],
  [() => tokenize('', { scripting: 'no' }), 'scripting to be a boolean'],
  [() => tokenize('', { maxTokenSize: Number.NaN }), 'maxTokenSize to be a positive number'],
  [() => tokenize('', { onWarning: true }), 'onWarning to be a function'],
  [() => tokenize('', { context: '<td>' }), 'context to name an element'],
  [() => tokenize('', { encoding: 8 }), 'encoding to be a string'],
  [() => tokenizeStream('<p>'), 'a Response, a Blob, a stream or an async iterable'],
  [() => new Tokenizer('').nextTag(1), 'the name to be a string'],
  [() => decodeHtml('<p>'), 'a Uint8Array or an ArrayBuffer'],
  [() => serializeToken({ type: 'tag' }), 'the type of a token'],
  [() => escapeHtml(null), 'a string'],
  [() => extractLinks('', { baseUrl: 1 }), 'baseUrl to be a string or a URL'],
  [() => rewriteUrls('', {}), 'rewrite to be a function'],
  [() => rewriteUrls('<a href=x>', async () => ''), 'a string or undefined'],
])('a wrong argument is a TypeError: %s', (call, message) => {
  expect(call).toThrow(TypeError);
  expect(call).toThrow(message);
});

test.each([
  [{ type: 'processingInstruction', target: 'a', data: ' x' }, 'cannot hold'],
  [{ type: 'comment', data: 'x\ry' }, 'cannot hold'],
  [{ type: 'endTag', name: 'a\0' }, 'cannot hold'],
  [{ type: 'startTag', name: 'a' }, 'attrs to be an array'],
  [{ type: 'tag' }, 'but got "tag"'],
])('%j is not serialized', (token, message) => {
  expect(() => serializeToken(token)).toThrow(message);
});

test.each(['a[href]', 'div p', 'ul>li', '#id', '.class', 'p.note', 'h1,h2', '*', 'li:not(a)'])(
  'nextTag(%j) points to taglex/page',
  (selector) => {
    expect(() => new Tokenizer('<a href>').nextTag(selector)).toThrow(/taglex\/page/);
  },
);

test.each(['o:p', 'x-y.z', 'X_é'])('nextTag(%j) finds that tag', (name) => {
  expect(new Tokenizer(`<p><${name}>`).nextTag(name)).toBe(true);
});

test('markup that only the tree rules can decide may come after many windows', () => {
  const warnings = [];
  const start = Buffer.from(`\xff${'<p class=a>text'.repeat(9000)}`, 'latin1');
  const bytes = Buffer.concat([start, Buffer.from('<span><div><svg></span><style><b>')]);
  const tokens = [...new Tokenizer(bytes, { onWarning: (warning) => warnings.push(warning) })];
  expect(tokens.map(({ start }) => start)).toEqual([
    0,
    ...tokens.slice(0, -1).map(({ end }) => end),
  ]);
  expect([tokens.at(-1).name, warnings.length]).toEqual(['b', 1]);
});

test.each(['<a \uFFFD=1 \0=2>', '<a \0=1 \uFFFD=2>'])(
  'NUL and U+FFFD are one name in %j',
  (html) => {
    expect(tokenize(html)[0].attrs).toEqual([{ name: '\uFFFD', value: '1' }]);
  },
);
