import { fromHtml as fromPeer } from 'hast-util-from-html';
import { html as htmlSchema, mathml, svg } from 'property-information';
import { fromHtml } from 'taglex/hast';
import { describe, expect, test } from 'vitest';
import { nodesOf, shapeOf } from '../support/hast-oracle.js';

const FRAGMENT = { fragment: true };
const firstOf = (html, options) => fromHtml(html, { ...FRAGMENT, ...options }).children[0];

function sourcesOf(html, options = FRAGMENT) {
  return nodesOf(fromHtml(html, options))
    .slice(1)
    .map(({ position }) => position && html.slice(position.start.offset, position.end.offset));
}

describe('it equals hast-util-from-html, with positions', () => {
  test.each([
    '<!doctype html>\n<html lang=en>\r\n<head><title>a &amp; b</title></head>\r<body>🙂<p>c</body></html>\n<!--d-->',
    '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "a">limited quirks',
    '<body class=a><p>one<p>two</html>',
    '<body id=a><body id=b class="c d">e',
    '<table>a<td>b</td>c</table>',
    '<noscript><img></noscript><?php a ?><?xml b?>',
  ])('for the document %j', (html) => {
    expect(fromHtml(html)).toStrictEqual(fromPeer(html));
  });

  test.each([
    '<td>a<td>b',
    'a</x>b<br><my-Element data-a-b=1 aria-hidden x:y=z></my-Element >',
    '<li>a</x><li>b</li a=b><li>c</LI/><li>d</lit><li>e</i ><li><td></li>',
    '<p><b class="a b">c<p>d',
    '<b>a<p>b</b>c</p>',
    '<template id=a>\n<td>b<template></template></template >',
    '<svg viewbox="0 0 1 1" xlink:href=a xml:lang=b><lineargradient stroke-width=1 /><foreignObject><a download></a></foreignObject><template>c</template></svg>',
    '<math definitionurl=a displaystyle><mi mathvariant=b>x</mi></math>',
    '<a id=a ID=b data-c=1 data-c=2>',
    '<p classname=a htmlfor=b datafoo=c data-=d data-1=e data-é=f>',
  ])('for the fragment %j', (html) => {
    expect(fromHtml(html, FRAGMENT)).toStrictEqual(fromPeer(html, FRAGMENT));
  });

  const VALUES = [
    '',
    ' ',
    'a',
    '1',
    ' 0x10 ',
    '1e3',
    ' a\t\n2 \xa0',
    'a\xa0b',
    ',a,, b c ,1.5, ',
    '1,',
  ];

  test.each([
    ['p', htmlSchema],
    ['svg', svg],
    ['math', mathml],
  ])('for each known attribute of %s', (tag, schema) => {
    const tags = Object.values(schema.property).flatMap(({ attribute }) =>
      [...VALUES, attribute.toUpperCase()].map(
        (value) => `<${tag} ${attribute}="${value}"></${tag}>`,
      ),
    );
    expect(tags.length).toBeGreaterThan(500);
    for (const html of tags)
      expect(shapeOf(fromHtml(html, FRAGMENT))).toBe(shapeOf(fromPeer(html, FRAGMENT)));
  });
});

describe('where it differs', () => {
  test.each([
    ['<pre>\n a</pre>', ['<pre>\n a</pre>', ' a']],
    ['<table><form></table>', ['<table><form></table>', '<form>']],
    ['<template>a', ['<template>a', 'a', 'a']],
    [
      '<template><template></template>',
      ['<template><template></template>', '<template></template>', '<template></template>', ''],
    ],
  ])('the positions in %j', (html, sources) => {
    expect(sourcesOf(html)).toEqual(sources);
  });

  test('a line feed after & counts once', () => {
    expect(firstOf('&\nb').position.end).toEqual({ line: 2, column: 2, offset: 3 });
  });

  test('a byte-order mark is no text and no column, but offsets count it', () => {
    expect(firstOf('\uFEFF<p>').position.start).toEqual({ line: 1, column: 1, offset: 1 });
  });

  test('no node ends before its start, where a browser has moved or copied its content', () => {
    expect(sourcesOf('<select><option>a</option><selectedcontent>').at(-2)).toBe(
      '<selectedcontent>',
    );
    expect(sourcesOf('<p><?marker name="m">b</p><template for=m>a</template>', {}).at(-1)).toBe(
      'a',
    );
  });
});

test('no attribute reaches a prototype', () => {
  for (const tag of ['p', 'svg', 'x-y']) {
    const { properties } = firstOf(`<${tag} __proto__=a constructor=b id=c>`);
    expect(Object.getPrototypeOf(properties)).toBe(Object.prototype);
    expect(Object.entries(properties)).toEqual([['id', 'c']]);
  }
});

test('no two nodes share an object', () => {
  const parts = nodesOf(fromHtml('<p><b class=a>c<p><b class=a>d', FRAGMENT))
    .flatMap(({ properties, children, position: { start, end } }) => [
      properties,
      properties?.className,
      children,
      start,
      end,
    ])
    .filter(Boolean);
  expect(new Set(parts).size).toBe(parts.length);
});

describe('options', () => {
  test('bytes are decoded, with one warning, and offsets are those of the text', () => {
    const warnings = [];
    const bytes = Buffer.from([...Buffer.from('日\n'), 0xff]);
    expect(firstOf(bytes, { onWarning: ({ code }) => warnings.push(code) })).toMatchObject({
      value: '日\n\uFFFD',
      position: { end: { line: 2, column: 2, offset: 3 } },
    });
    expect(warnings).toEqual(['invalid-encoding']);
    expect(firstOf(Buffer.of(0xcd), { encoding: 'koi8-r' }).value).toBe('м');
  });

  test('a context makes a fragment', () => {
    for (const fragment of [undefined, true]) {
      expect(fromHtml('<clippath stroke-width=1>', { context: 'svg', fragment })).toMatchObject({
        children: [{ tagName: 'clipPath', properties: { strokeWidth: '1' } }],
        data: { quirksMode: false },
      });
    }
  });

  test('with scripting, a noscript holds text', () => {
    expect(firstOf('<noscript><p>', { scripting: true }).children[0].value).toBe('<p>');
  });

  test('XML keeps its names', () => {
    expect(fromHtml('<dc:Title isPermaLink="a"/>', { contentType: 'text/xml' })).toMatchObject({
      children: [{ tagName: 'dc:Title', properties: { isPermaLink: 'a' } }],
      data: { quirksMode: false },
    });
  });

  test.each([
    [{ emitParseErrors: true }, /no emitParseErrors option.*findParseErrors/],
    [{ onerror() {} }, /no onerror option.*findParseErrors/],
    [{ verbose: true }, /no verbose option.*Tokenizer/],
    [{ fragment: 'yes' }, /fragment to be a boolean/],
  ])('%j is refused', (options, message) => {
    expect(() => fromHtml('', options)).toThrow(message);
  });

  test('those that ask for nothing are accepted', () => {
    const options = { emitParseErrors: false, onerror: null, verbose: false, fragment: null };
    expect(fromHtml('a', options)).toEqual(fromHtml('a', null));
  });
});
