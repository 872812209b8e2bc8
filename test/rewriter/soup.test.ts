import * as fc from 'fast-check';
import { decodeHtml, tokenize } from 'taglex';
import { HTMLRewriter } from 'taglex/rewriter';
import { parse } from 'taglex/tree';
import { expect, test } from 'vitest';
import { check } from '../fuzz/rewriter.js';
import { brokenBytes, chunkSizes, SEEDED, soup, treeSoup } from '../support/soup.js';

const QUICK = { ...SEEDED, numRuns: 600 };
const encodings = fc.constantFrom(
  undefined,
  'windows-1252',
  'shift_jis',
  'gb18030',
  'iso-2022-jp',
  'utf-16le',
);

test.each([
  ['whole tags', treeSoup.map((html) => Buffer.from(html))],
  ['broken tags', soup.map((html) => Buffer.from(html))],
  ['broken bytes', brokenBytes],
])('on %s, reading changes nothing, and no result depends on the chunks', (_, inputs) =>
  fc.assert(
    fc.property(inputs, chunkSizes, fc.boolean(), encodings, (bytes, sizes, scripting, encoding) =>
      check({ bytes, text: decodeHtml(bytes, { encoding }), sizes, scripting, encoding }),
    ),
    QUICK,
  ),
);

const SCRAPS =
  '< </ > / ! - -- " \' = & amp; lt script style title textarea x-evil <x-evil> ]]> <!-- --> <![CDATA['.split(
    ' ',
  );
const hostile = fc
  .array(fc.constantFrom(...SCRAPS, ' ', '\n', ' evil=1 '), { maxLength: 6 })
  .map((all) => all.join(''));
const PLACES = [
  'p',
  'script',
  'style',
  'title',
  'textarea',
  'xmp',
  'noscript',
  'svg><style',
  'table',
  'select',
  'pre',
];
const OPEN_ENDS = ['', 'a', '<', '&', '&l', '</scr', '</tit', '<!', '<!--', '<i ', '<![CDATA['];

/** The names of the elements and attributes, and how many comments there are. */
function markupOf(html) {
  const names = [];
  const visit = (node) => {
    if (node.type !== 'text')
      names.push(node.name ?? node.type, ...Object.keys(node.attribs ?? {}));
    node.children?.forEach(visit);
  };
  visit(parse(html));
  return names;
}

/** Undefined for a refusal, which must have been allowed. */
function unlessRefused(rewrite, mayBeRefused) {
  try {
    return rewrite();
  } catch (error) {
    expect([error.code, mayBeRefused]).toEqual(['unserializable-token', true]);
    return undefined;
  }
}

test('text never becomes markup, alone or with what stands beside it', async () => {
  const calls = fc.array(
    fc.tuple(fc.constantFrom('before', 'after', 'prepend', 'append'), hostile),
    { maxLength: 4 },
  );
  const sides = fc.constantFrom(...OPEN_ENDS);
  await fc.assert(
    fc.property(
      fc.constantFrom(...PLACES),
      sides,
      sides,
      fc.boolean(),
      calls,
      (place, outside, inside, isClosed, list) => {
        const name = place.split('<').at(-1);
        const html = `<body>${outside}<${place}>${inside}${isClosed ? `</${name}>a<hr>` : ''}`;
        const rewriter = new HTMLRewriter()
          .on(name, { element: (element) => list.map(([method, text]) => element[method](text)) })
          .onDocument({ end: (end) => list.map(([, text]) => end.append(text)) });
        // Only raw text has no escapes, and only an end tag or a comment can move its end.
        const written = inside + list.map(([, text]) => text).join('');
        const mayBeRefused =
          /^(?:script|style|xmp|noscript)$/.test(place) && /<.*[/!]|[/!].*</s.test(written);
        const output = unlessRefused(() => rewriter.transform(html), mayBeRefused);
        if (output !== undefined) expect(markupOf(output)).toEqual(markupOf(html));
      },
    ),
    SEEDED,
  );
});

test('a name, a value or a comment reads back as it was given, or is refused', async () => {
  const tags = fc.constantFrom(
    '<a>',
    '<a/>',
    '<a b>',
    '<a b=>',
    '<a b=1 c>',
    "<a b='1'c/>",
    '<a c b=1 =d>',
  );
  await fc.assert(
    fc.property(tags, hostile, hostile, (tag, name, value) => {
      const rewrite = (handlers) =>
        tokenize(new HTMLRewriter().on('a', handlers).transform(`${tag}<!---->`));
      const { attrs } = tokenize(tag)[0];
      const comment = { type: 'comment', data: '' };
      const withoutB = attrs.filter((each) => each.name !== 'b');
      const cases = [
        [
          { element: (a) => a.setAttr(name, value) },
          [{ attrs: [...attrs, { name: name.toLowerCase(), value }] }, comment],
          /^$|[\s/>=]/.test(name),
        ],
        [
          { element: (a) => a.removeAttribute('b').setAttr('b', value) },
          [{ attrs: [...withoutB, { name: 'b', value }] }, comment],
        ],
        [{ element: (a) => a.removeAttribute('b') }, [{ attrs: withoutB }, comment]],
        [
          { element: (a) => a.setAttribute('z', value) },
          [{ attrs: [...attrs, { name: 'z' }] }, comment],
        ],
        [
          { comments: (each) => Object.assign(each, { text: value }) },
          [{ attrs }, { type: 'comment', data: value }],
          /^-?>|--!?>|<!-$|<!--/.test(value),
        ],
        [
          { element: (a) => Object.assign(a, { tagName: `q${name}` }) },
          [{ name: `q${name}`.toLowerCase(), attrs }, comment, { type: 'endTag' }],
          /[\s/>]/.test(name),
        ],
      ];
      for (const [handlers, expected, mayBeRefused = false] of cases) {
        const tokens = unlessRefused(() => rewrite(handlers), mayBeRefused);
        if (tokens !== undefined) expect(tokens).toMatchObject(expected);
      }
    }),
    QUICK,
  );
});
