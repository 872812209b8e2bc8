import { load } from 'cheerio';
import { extractLinks } from 'taglex';
import { parse } from 'taglex/tree';
import { expect, test } from 'vitest';

function depthOf(root) {
  let deepest = 0;
  const pending = [[root, 0]];
  for (const [node, depth] of pending) {
    if (node.attribs !== undefined) deepest = Math.max(deepest, depth);
    for (const child of node.children ?? []) pending.push([child, depth + 1]);
  }
  return deepest;
}

test.each([
  '<div>',
  '<b><div></b>',
  '<a><p><i><div></a>',
  '<svg><desc>',
  '<math><mi><svg><title><b><div></b>',
])('%s over and over stays within the depth limit, and loses no text', (piece) => {
  const document = parse(`${piece}x`.repeat(1e4));
  expect(depthOf(document)).toBeLessThan(520);
  expect(load(document).html().match(/x/g)).toHaveLength(1e4);
});

test.each([
  '<svg><desc><style><img src=x>',
  '<math><mi><xmp><img src=x>',
  '<math><annotation-xml encoding=text/html><style><img src=x>',
  '<svg><style><!--</style><img src=x>-->',
  '<svg><style><g id="</style><img src=x>"/>',
  '<math><mi><mglyph><style><g id="</style><img src=x>"/>',
])('flattening makes no markup of the text in %s', (markup) => {
  for (let depth = 504; depth < 516; depth++) {
    for (const opening of ['<div>', '<b><div></b>']) {
      const written = load(parse(opening.repeat(depth) + markup)).html();
      expect(load(written)('img'), `${opening} ${depth} times`).toHaveLength(0);
    }
  }
});

test('by default, an attribute in a noscript cannot end it', () => {
  const written = load(parse('<body><noscript><p title="&lt;/noscript>&lt;img src=x>">')).html();
  expect(load(written)('img')).toHaveLength(0);
});

test('for links, a template stays inert past the limit', () => {
  const html = `${'<div>'.repeat(600)}<template><a href=/in></a></template><a href=/out>`;
  expect(extractLinks(html)).toMatchObject([{ href: '/out' }]);
});
