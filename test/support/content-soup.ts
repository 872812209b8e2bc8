// Generators of markup for text and Markdown.

import * as fc from 'fast-check';

const split = (list) => list.trim().split(/\s+/);
const pairs = (names) => split(names).flatMap((name) => [`<${name}>`, `</${name}>`]);

/** A few kinds at a time meet more. */
function soupOf(kinds, always) {
  return fc
    .array(fc.constantFrom(...kinds), { minLength: 2, maxLength: 14, size: 'max' })
    .chain((some) => fc.array(fc.constantFrom(...always, ...some), { maxLength: 30, size: 'max' }))
    .map((all) => all.join(''));
}

const SPACES = [' ', '\n', '\t', ' y ', '&nbsp;', '\u200b', '\f'];

const BOXES = [
  ...pairs(`p div span b h1 ul li pre table tr td th caption button select option optgroup q nobr
    details summary textarea noscript dialog template canvas video marquee fieldset legend svg text
    math mi mn form`),
  ...['<br>', '<hr>', '<img>', '<input>', '<input type=hidden>', '<wbr>', '<!--c-->'],
  ...['<span hidden>', '<div style="display:none">', '<td hidden>', '<script>s</script>'],
  ...['pre', 'pre-line', 'normal'].map((value) => `<span style="white-space:${value}">`),
  ...['<table><td>', '<svg><text>', '<math><mi>', '<select><option>', '<img align=left>'],
];

/** Elements with each kind of box. */
export const boxSoup = soupOf([...BOXES, ...SPACES], ['x', ' ']);

const PUNCTUATION = [
  ...split(`* ** _ __ ~ ~~ \` \`\` \`\`\` [ ] ( ) ! ![ ]( ]: # ## - -- --- + = === 1 1. 2) . : | \\ &lt; >
    &lt;b> &amp; &amp;amp; amp; &amp;#35; " ' , 。 「 € 🙂 é 日 a_b _1 @a.b &#13;`),
  ...['\u3000', '\ufeff', '\u2028', '    '],
];
const PHRASES = [
  ...pairs('b i s code'),
  ...['<a href=/u>', '<a href="/a b(`|\\&amp;lt;">', '<a href=javascript:x>', '</a>', '<br>'],
  '<img src=/i alt="a [*_` b ">',
];
const BLOCKS = [
  ...pairs('p h2 ul ol li blockquote pre table tr td th'),
  ...['<ol start=7>', '<hr>', '<table><th>', '<td colspan=2>', '<td rowspan=2>'],
];

const ATTACKS = [
  ...split(`http://a.b/ HTTPS://a.b ftp://a.b www.a.b WWW.a.b http :// : // www . a@b.c mailto:a@b.c &lt;u>
    &lt;!-- &lt;? <code>&lt;u></code> [x](javascript:f) [x]:javascript:f [x] [^x] &lt;javascript:f>`),
  '&lt;img src=x onerror=f()>',
  '<code>x &lt;u></code>',
  '<button>&lt; </button>u>',
  '&lt;\n\u200bu>',
  '<a href="&amp;#106;avascript:f">',
  '<a href="javascript&amp;colon;f">',
  '<a href="http://a.b/<u>">',
  '<img src=/i alt="http://a.b/<u>">',
  '<img src=/i alt=\'" onerror="f\'>',
  ...['sup', 'sub', 'rt', 'math', 'mi', 'mfrac'].flatMap((name) => [`<${name}>`, `</${name}>`]),
  ...split('$ $$ ^ _ ; <li><input/type=checkbox>'),
  '<span style="font-weight:bold">',
  '<p style="white-space:pre">',
  '<pre class="language-a`&lt;u>">',
  ...['<u>', '\\"<u>', '`<u>', '\n\n<u>', '```\n<u>', '|<u>', ')[x](javascript:f)'].flatMap(
    (text) => {
      const value = text.replaceAll('<', '&lt;').replaceAll('"', '&quot;');
      return [
        `<a href=/u title="${value}">`,
        `<img src=/i title="${value}">`,
        `<img data-src="${value}">`,
        `<iframe src=/u title="${value}"></iframe>`,
        `<math alttext="${value}"></math>`,
        `<math display=block alttext="${value}"></math>`,
      ];
    },
  ),
  '<a href="[x](javascript:f)"><code>`x</code>',
  '<a href=/u title="http://a.b/<u>"><code>`x</code>',
  ...split(
    '[ ] <code>`x</code> <code>](javascript:f)</code> <code>]](javascript:f)</code> <a/href=/u>',
  ),
  '<img data-src=javascript:f>',
  '<iframe src=javascript:f></iframe>',
];

/** Text that would be markup if a renderer took one of its escapes for something else. */
export const attackSoup = fc
  .tuple(
    fc.subarray([...PHRASES, ...PUNCTUATION, ...BLOCKS, ...SPACES], { maxLength: 6 }),
    fc.subarray(ATTACKS, { minLength: 2, maxLength: 5 }),
  )
  .chain((kinds) => fc.array(fc.constantFrom(...kinds.flat()), { maxLength: 14, size: 'max' }))
  .map((all) => all.join(''));

export const markdownSoups = {
  punctuation: soupOf([...PUNCTUATION, ...SPACES, '<br>', '<span>', '<h2>', '<li>'], ['x', ' ']),
  emphasis: soupOf(
    [...PHRASES, ...split('. " € * ( 。'), ' ', '&nbsp;'],
    ['x', 'x', ...pairs('b i s')],
  ),
  phrases: soupOf([...PHRASES, ...PHRASES, ...PUNCTUATION, ...SPACES, '<table><th>'], ['x']),
  blocks: soupOf([...BLOCKS, ...BLOCKS, ...PHRASES, ...PUNCTUATION, ...SPACES], ['x']),
  boxes: boxSoup,
};
