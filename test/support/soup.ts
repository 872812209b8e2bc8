// Generators of broken markup.

import * as fc from 'fast-check';

export const SEEDED = { seed: 20270102, numRuns: 3000 };

const split = (list) => list.trim().split(/\s+/);

const SCRAPS = [
  ...split(`< </ > /> / = " ' - -- --> --!> <!-- <!- <! <? ?> <?x <?xml ]]> <![CDATA[ </> & &amp &amp;
    &not &notin; &#x41 &#13; &#0; &#x1F642; a b X é ÿ 日本 🙂 <!DOCTYPE <!doctype html PUBLIC SYSTEM`),
  ...[' ', ' ', '\n', '\r', '\r\n', '\t', '\f', '\0', '\xa0', '\uFEFF', '\u013c', '\u8000'],
];
const HTML_NAMES =
  split(`a A b p div span br img li table td tr template title textarea script SCRIPT
  style xmp iframe noembed noframes noscript my-element a-name-of-more-than-sixteen-letters base meta`);
const FOREIGN_NAMES = split('svg math g path foreignObject desc mi annotation-xml font');
const ATTRIBUTES = [
  ...split(`href href=/x HREF="/y?a&amp;b&copy=1" href='é' class="a>b" title="日本" alt=x/ data-Key=1 = a="
    rel=next src="x.png" srcset="a.png,b.png" color=red encoding=text/html aria-label="Z" /`),
  'id = "a\r\nb\0"',
];

function tags(names) {
  const name = fc.constantFrom(...names);
  const attributes = fc.array(fc.constantFrom(...ATTRIBUTES), { maxLength: 3 });
  const close = fc.constantFrom('>', '>', '>', '>', '/>', ' >', '');
  return fc.oneof(
    fc.tuple(name, attributes, close).map(([tag, all, end]) => `<${[tag, ...all].join(' ')}${end}`),
    fc.tuple(name, close).map(([tag, end]) => `</${tag}${end}`),
  );
}

function soupOf(...pieces) {
  return fc.array(fc.oneof(...pieces), { maxLength: 40, size: 'max' }).map((all) => all.join(''));
}

const scraps = fc.constantFrom(...SCRAPS);

/** Anything at all. */
export const soup = soupOf(scraps, tags(HTML_NAMES), tags([...HTML_NAMES, ...FOREIGN_NAMES]));

/** No SVG or MathML. */
export const htmlSoup = soupOf(scraps, tags(HTML_NAMES));

const PROBES = split(`<style><wbr/></style> <textarea><wbr/></textarea> <script><wbr/></script> x
  &lt; <!--c--> <br> <img> </p> </span> </odd-name> <svg> </svg> <svg/> <math> </math>`);
const FOREIGN_TAGS = [
  ...split('<g> <path/> <foreignObject> <desc> <mi> <annotation-xml> <mglyph>'),
  '<annotation-xml encoding="TEXT/HTML">',
];
const FOREIGN_END_TAGS = split('</g> </path> </foreignObject> </desc> </mi> </annotation-xml>');

/** Foreign elements in any order, among tags whose text mode shows what is open. */
export const foreignSoup = soupOf(
  fc.constantFrom(...PROBES, ...FOREIGN_TAGS, ...FOREIGN_END_TAGS, '<Odd-Name>', '<span>', '<div>'),
);

export const chunkSizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 6 });

/** Soup with stray bytes: leads, continuations, and the edges of what each lead allows. */
export const brokenBytes = fc
  .array(
    fc.oneof(
      fc.constantFrom(...SCRAPS, '<a href="', '">', '</a>').map((text) => Buffer.from(text)),
      fc
        .constantFrom(
          0x80,
          0x8f,
          0x90,
          0x9f,
          0xa0,
          0xbf,
          0xc0,
          0xc1,
          0xc2,
          0xdf,
          0xe0,
          0xe1,
          0xed,
          0xef,
          0xf0,
          0xf1,
          0xf4,
          0xf5,
          0xff,
          0x1b,
        )
        .map((byte) => Buffer.of(byte)),
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((all) => Buffer.concat(all));

const TREE_NAMES =
  split(`html head body frameset frame table caption colgroup col tbody thead tr td th
  a b i font nobr p div span li dd dt ul h1 h2 pre form button input select option optgroup hr br
  selectedcontent datalist template object marquee ruby rt rb rtc image textarea title script style
  noframes noscript xmp meta x-y`);
const TREE_TAGS = [...TREE_NAMES, ...FOREIGN_NAMES].flatMap((name) => [`<${name}>`, `</${name}>`]);
const TREE_SCRAPS = [
  ...['x', ' ', '\n', ' y ', '\0', '<!--c-->', '<?pi d?>', '<![CDATA[z]]>', '<!doctype html>'],
  ...['<input type=hidden>', '<option selected>', '<b id=1>', '<a href=x>', '<font size=1>'],
  ...['<body class=b>', '<html lang=en>', '<svg viewbox=1 xlink:href=u>', '<path/>'],
  '<annotation-xml encoding=text/html>',
];

/** A few kinds at a time meet more. */
function soupOfSome(kinds, always) {
  return fc
    .array(fc.constantFrom(...kinds), { minLength: 3, maxLength: 14, size: 'max' })
    .chain((pieces) => soupOf(fc.constantFrom(...always, ...pieces)));
}

/** Whole tags of the elements that tree construction has rules for. */
export const treeSoup = soupOfSome([...TREE_TAGS, ...TREE_SCRAPS], ['x']);

const LINK_SCRAPS = [
  ...split('word &amp; &nbsp; é &#32; <img>'),
  ...['\r\n', '  two  words ', '<area href=/m>', '<a href="/s"/>', '<a xlink:href=/k>'],
];

/** The same around links. It has no `select`, whose rules parse5 has in an older form. */
export const linkSoup = soupOfSome(
  [...TREE_TAGS, ...TREE_SCRAPS, ...LINK_SCRAPS].filter((piece) => !piece.includes('select>')),
  ['x', '<a href=/1>', '<a href="/2?a&amp;b">', '</a>'],
);

const NESTING_NAMES =
  split(`span span b i font nobr div div p p li ul ol dl dd dt h1 h2 pre center form
  button select option optgroup legend table tr td caption object ruby rt noscript script style title
  textarea template svg svg math g desc foreignObject mi x-y body head html`);
const NESTED_LEAVES = [
  ...[
    'x',
    'x',
    ' y ',
    ' ',
    '\0',
    '<br>',
    '</br>',
    '</p>',
    '</a>',
    '</div>',
    '</span>',
    '</b>',
    '<hr>',
  ],
  ...['<img alt=A>', '<image alt=B>', '<input title=T>', '<area href=/m>', '<a name=n>', '<path/>'],
  ...['<base href=//b/>', '<meta name=m content=c>', '<link rel=canonical href=/c>', '<!--c-->'],
  ...['<title>T</title>', '<script type=application/ld+json>1</script>', '<html lang=en>', '<td>'],
];

/** Links among elements that mostly nest as written, which is where a shortcut must know its limits. */
export const nestedSoup = fc
  .tuple(fc.subarray(NESTING_NAMES, { maxLength: 5 }), fc.subarray(NESTED_LEAVES, { maxLength: 5 }))
  .chain(([names, leaves]) => {
    const tag = fc.constantFrom('a href=/1', 'a href=/2 title=t', ...names);
    const isClosed = fc.nat(7).map((roll) => roll > 0);
    const content = (depth) => {
      const leaf = fc.constantFrom('w', ...leaves);
      if (depth === 0) return leaf;
      const element = fc
        .tuple(tag, content(depth - 1), isClosed)
        .map(
          ([start, inner, ends]) => `<${start}>${inner}${ends ? `</${start.split(' ')[0]}>` : ''}`,
        );
      return fc
        .array(fc.oneof(leaf, element, element), { maxLength: 3 })
        .map((all) => all.join(''));
    };
    const opened = fc
      .array(tag, { maxLength: 4 })
      .map((all) => all.map((start) => `<${start}>`).join(''));
    return fc
      .tuple(opened, content(3))
      .map(([outer, inner]) => `${outer}<a href=/0>${inner}z</a>z`);
  });

const EDGE_CHARACTERS = [
  'a',
  '\x7f',
  '\x80',
  'ÿ',
  'Ā',
  '\u07ff',
  '\u0800',
  '\ud7ff',
  '\ue000',
  '\uffff',
];
const RARE_SEQUENCES = [
  '80',
  'c1bf',
  'c2',
  'e09fbf',
  'e0a0',
  'eda080',
  'edbfbf',
  'f09f9982',
  'f4908080',
];

/** Runs of valid text, long enough to be decoded by the vector, with now and then a flaw. */
export const nearlyValidBytes = fc
  .array(
    fc.oneof(
      {
        weight: 20,
        arbitrary: fc.constantFrom(...EDGE_CHARACTERS).map((text) => Buffer.from(text)),
      },
      {
        weight: 1,
        arbitrary: fc.constantFrom(...RARE_SEQUENCES).map((hex) => Buffer.from(hex, 'hex')),
      },
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((all) => Buffer.concat(all));
