import * as fc from 'fast-check';
import { extractUrls } from 'taglex';
import { parse } from 'taglex/tree';
import { expect, test } from 'vitest';
import { check, checkRewriting } from '../fuzz/urls.js';
import { oracleCssUrls } from '../support/css-oracle.js';
import { brokenBytes, SEEDED, soup } from '../support/soup.js';

const SLOW = { timeout: 60_000 };
const split = (list) => list.trim().split(/\s+/);
const joined = (piece, maxLength = 25) =>
  fc.array(piece, { maxLength, size: 'max' }).map((all) => all.join(''));

const css = joined(
  fc.constantFrom(
    ...split(String.raw`url( url( URL( url(" url(' url(a) url("b") image-set( -webkit-image-set( ) ) ( " ' "c"
      @import @namespace @supports @ ; { } /* */ \ \75 \72 \0 \d800 rl( u # - 1 . e + % <!-- a é 🙂 , & >`),
    ...[' ', ' ', '\n', '\r\n', '\f', '\0', '\x01', '\xa0'],
  ),
);

test('CSS gives the URLs that its tokens hold', SLOW, async () => {
  await fc.assert(
    fc.property(css, (sheet) => {
      const values = extractUrls(`<style>${sheet}`).map(({ value }) => value);
      expect(values).toEqual(oracleCssUrls(sheet.replaceAll('\0', '\uFFFD')));
    }),
    { ...SEEDED, numRuns: 20_000 },
  );
});

const NAMES = split(`html body head frameset frame table tr td col caption a b p div form select
  option template svg math desc foreignObject g style link img image iframe noscript title object`);
/** Each `@` becomes a number of its own. */
const TREE_PIECES = [
  ...NAMES.flatMap((name) => [`<${name}>`, `</${name}>`, `<${name} style=url(@) style=url(@)>`]),
  ...['<body background=@>', '<body background>', '<td background=@>', '<a href=@>', '<img src=@>'],
  ...['<image src=@>', '<frame src=@>', '<link href=@>', '<form action=@>', '<html style>'],
  ...['url(@)', 'url(@', ')', '&#41;', '<![CDATA[url(@)]]>', '<!---->', '</>', ' ', '<svg><style>'],
  '<iframe srcdoc="<body background=@><p><a href=@><p>x"></iframe>',
];
const treeSoup = fc
  .array(fc.constantFrom(...TREE_PIECES), { minLength: 3, maxLength: 14, size: 'max' })
  .chain((pieces) => joined(fc.constantFrom(...pieces), 30))
  .map((html) => html.replace(/@/g, (_, offset) => `u${offset}`));
const IN_HTML = {
  background: /^(?:body|td)$/,
  href: /^(?:a|link)$/,
  src: /^(?:img|frame)$/,
  action: /^form$/,
};

function urlsInTree({ name, attribs = {}, namespace = '', children = [] }) {
  const space = namespace.split('/').at(-1);
  const urls = oracleCssUrls(attribs.style ?? '');
  for (const [attribute, value] of Object.entries(attribs)) {
    const isUrl =
      space === 'xhtml'
        ? IN_HTML[attribute]?.test(name)
        : space === 'svg' && name === 'a' && attribute === 'href';
    if (isUrl && value !== '') urls.push(value);
  }
  if (space === 'xhtml' && attribs.srcdoc) urls.push(...urlsInTree(parse(attribs.srcdoc)));
  if (name === 'style' && space !== 'MathML') {
    const texts = children.filter(({ type }) => type === 'text');
    urls.push(...oracleCssUrls(texts.map(({ data }) => data).join('')));
  }
  return name === 'template' && space === 'xhtml'
    ? urls
    : urls.concat(children.flatMap(urlsInTree));
}

test('the URLs are those of the tree, each once', SLOW, async () => {
  await fc.assert(
    fc.property(treeSoup, fc.boolean(), (html, scripting) => {
      const inTree = new Set(urlsInTree(parse(html, { scripting })));
      const values = extractUrls(html, { scripting }).map(({ value }) => value);
      expect(values.sort()).toEqual([...inTree].sort());
    }),
    { ...SEEDED, numRuns: 10_000 },
  );
});

/** Each character that must be escaped is, in one of the ways that there are. */
const inAttribute = (name, value) =>
  fc.tuple(value, fc.constantFrom('"', "'", ''), fc.boolean()).map(([text, quote, isOpen]) => {
    const unsafe = quote === '' ? /[&>"'\t\n\f\r ]/g : new RegExp(`[&${quote}]`, 'g');
    const escaped = text.replace(unsafe, (character, at) => {
      const end = isOpen && !/[\d;]/.test(text[at + 1] ?? '') ? '' : ';';
      return `&#${character.charCodeAt(0)}${end}`;
    });
    return `${name}=${quote}${escaped}${quote}`;
  });
const sections = fc.constantFrom('<![CDATA[', ']]>', '</>', '<!---->', '&quot', '<a href=a>x</a>');
const { site } = fc.letrec((tie) => ({
  site: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      '<img srcset="a&amp;b 1x,\r\nc, d 2x" id=e>',
      '<img srcset=a,b><a href>',
      "<a ping='a&#32;b' href=c>",
      '<meta http-equiv=refresh content=0;a>',
      '<meta http-equiv=refresh content="0 a">',
      '<meta http-equiv=refresh content="0; url=&quot;a&quot;">',
      '<meta property=og:image content=a><base href=b><template><td background=c></template>',
    ),
    css.map((sheet) => `<noscript><style>${sheet}</style></noscript>`),
    joined(fc.oneof(css, sections), 6).map((sheet) => `<svg><style>${sheet}</style></svg>`),
    inAttribute('style', css).map((style) => `<p ${style} id=e>`),
    inAttribute('srcdoc', joined(tie('site'), 2)).map((srcdoc) => `<iframe ${srcdoc}></iframe>`),
  ),
}));
const anyUrl = fc
  .oneof(
    fc.string({ unit: 'binary' }),
    joined(
      fc.constantFrom(...'"\'<>&=`/,;() \t\n\r\f\0\\a1', '&amp;', 'url=', '</style>', ']]>'),
      6,
    ),
  )
  .filter((url) => !/^[\t\n\f\r ]*(?:#|$)/.test(url));

test('rewriting changes the chosen URLs and nothing else, whatever the string', SLOW, async () => {
  const urls = fc.array(fc.option(anyUrl, { nil: undefined }), { minLength: 1 });
  await fc.assert(
    fc.property(joined(site, 3), soup, urls, (sites, rest, chosen) => {
      checkRewriting(sites + rest, chosen);
    }),
    SEEDED,
  );
});

test('bytes give what their text gives', SLOW, async () => {
  await fc.assert(
    fc.property(site, brokenBytes, site, fc.boolean(), (first, middle, last, scripting) => {
      const bytes = Buffer.concat([Buffer.from(first), middle, Buffer.from(last)]);
      return check({ bytes, text: bytes.toString(), scripting });
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
