// Gives a page of up to 500 KB to every entry point, under a heap of 128 MB.

import * as fc from 'fast-check';
import { underHeapCap } from './heap-cap.js';

export const REFUSAL = /^(?:too-many-items|tree-too-large|url-too-large)$/;

/** Each gives the length of its result. */
const JOBS = `{
  links: () => JSON.stringify(extractLinks(html, options)).length / 4,
  urls: () => JSON.stringify(extractUrls(html, options)).length / 4,
  tokens: () => tokenize(html).length,
  rewriteUrls: () => rewriteUrls(html, ({ value }) => value + 'x').length,
  metadata: async () => JSON.stringify((await import('taglex/content')).extractMetadata(html, options)).length,
  errors: async () => (await import('taglex/parse-errors')).findParseErrors(html).length,
  tree: async () => (await import('taglex/tree')).parse(html).children.length,
  hast: async () => (await import('taglex/hast')).fromHtml(html).children.length,
  async events() {
    let length = 0;
    const onopentag = (name, attributes) => { length += Object.keys(attributes).length + name.length; };
    new (await import('taglex/events')).Parser({ onopentag }).end(html);
    return length;
  },
  async page() {
    const page = (await import('taglex/page')).parsePage(html);
    for (const each of page.querySelectorAll('p')) for (const name of each.getAttributeNames()) each.getAttribute(name);
    return page.body.outerHTML.length;
  },
  text: async () => (await import('taglex/content')).extractText(html).length,
  main: async () => (await import('taglex/content')).extractText(html, { main: true }).length,
  markdown: async () => (await import('taglex/content')).extractMarkdown(html, options).length,
  async rewriter() {
    const element = (each) => { for (const [name] of each.attributes) each.getAttribute(name); each.before('t'); };
    return new (await import('taglex/rewriter')).HTMLRewriter().on('*', { element }).transform(html).length;
  },
}`;

/** `page` is an expression. Each outcome is a length, or the code of an error. */
export function outcomesOf(page) {
  const program = `(async () => {
    const html = ${page};
    const options = { baseUrl: 'https://a.test/' };
    const outcomes = {};
    let longestTime = 0;
    for (const [job, run] of Object.entries(${JOBS})) {
      const start = performance.now();
      try { outcomes[job] = await run(); } catch (error) { outcomes[job] = error.code ?? error.message; }
      longestTime = Math.max(longestTime, performance.now() - start);
    }
    return { size: html.length, longestTime, outcomes };
  })()`;
  return underHeapCap(program, { megabytes: 128 });
}

/** In a piece, `#` becomes the number of its copy. In the first part, `~` becomes a long word. */
const PIECES = [
  ...`a b p div li ol ul table tr td th caption select option button selectedcontent template svg math mi mfrac
    mtable pre code blockquote h1 sup ruby rt picture figure details form article`
    .split(/\s+/)
    .flatMap((name) => [`<${name}>`, `</${name}>`]),
  ...[
    'x',
    'x, ',
    ' ',
    '\n',
    '\xa0',
    '`',
    '*',
    '&',
    '<',
    '\0',
    '<br>',
    '<img>',
    '<!--#-->',
    '<x-#>',
  ],
  ...['<b id=#>', '<i class=~>', '<a href=~>', '<a href=x title=~>', '<a href=#>', '<~>', '<p ~>'],
  ...[
    '<base href=/~/>',
    '<img src=#>',
    '<source srcset=~>',
    '<img srcset="#,',
    '<style>',
    'url(x)',
  ],
  ...['<td colspan=1000>', '<td rowspan=0>', '<ol start=999999999>', '<option selected>~', '<p a#'],
  ...['<template shadowrootmode=open>', '<slot>', '<template for=a>', '<?start name=a>', '<?end>'],
  ...['<div hidden id=S:#>', '<template id=B:#></template>', '<!--$?-->', '<!--/$-->', '<body a#>'],
  ...['<meta name=# content=~>', '<link rel="# ~" href=~>', '<iframe srcdoc="', '<p class=math>'],
];
const PAGE_SIZE = 500_000;
const LONG_WORD = 20_000;

const part = (minLength) =>
  fc.array(fc.constantFrom(...PIECES), { minLength, maxLength: 4 }).map((all) => all.join(''));

/** An expression for a page: a few pieces, and then two runs of a few pieces over and over. */
export const repetitivePage = fc
  .tuple(part(0), part(1), part(1), fc.constantFrom(0.01, 0.1, 0.5))
  .map(([start, first, second, share]) => {
    const run = (piece, size) =>
      `Array.from({ length: ${Math.floor(size / piece.length)} }, (_, n) => ${JSON.stringify(piece)}.replaceAll('#', n)).join('')`;
    const head = `${JSON.stringify(start)}.replaceAll('~', 'w'.repeat(${LONG_WORD}))`;
    return `(${head} + ${run(first, share * PAGE_SIZE)} + ${run(second, PAGE_SIZE)}).slice(0, ${PAGE_SIZE})`;
  });
