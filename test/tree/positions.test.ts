import { parse as parseWithPeer } from 'parse5';
import { parse, parseFragment } from 'taglex/tree';
import { expect, test } from 'vitest';
import { realPages } from '../support/outside-data.js';

function* nodesOf(node, childrenOf) {
  for (const child of childrenOf(node) ?? []) {
    yield child;
    yield* nodesOf(child, childrenOf);
  }
}

const ownNodes = (root) =>
  [...nodesOf(root, ({ children }) => children)].filter(({ type }) => type !== 'root');

function sourcesOf(html, options) {
  return ownNodes(parseFragment(html, { positions: true, ...options })).map(
    ({ startIndex, endIndex }) =>
      startIndex === null ? null : html.slice(startIndex, endIndex + 1),
  );
}

test.each([
  ['<p>a<br><!--c--></p>b', ['<p>a<br><!--c--></p>', 'a', '<br>', '<!--c-->', 'b']],
  ['<li>a<li>é', ['<li>a', 'a', '<li>é', 'é']],
  ['<table><td>a</table>', ['<table><td>a</table>', null, null, '<td>a', 'a']],
  ['<pre>\r\na</x>b</pre>', ['<pre>\r\na</x>b</pre>', 'a</x>b']],
  ['<svg><g/><title>a', ['<svg><g/><title>a', '<g/>', '<title>a', 'a']],
])('the positions in %j', (html, sources) => {
  expect(sourcesOf(html)).toEqual(sources);
});

test('there are none unless they are asked for', () => {
  expect(parse('<p>').firstChild.lastChild.firstChild).toMatchObject({
    startIndex: null,
    endIndex: null,
  });
  expect(() => parse('', { positions: 1 })).toThrow(TypeError);
});

test("they are parse5's on the real pages, from bytes too", () => {
  for (const { name, text } of realPages()) {
    const html = text.replace(/^\uFEFF/, '');
    const ours = ownNodes(parse(Buffer.from(html), { positions: true, encoding: 'utf-8' }));
    const root = parseWithPeer(html, { sourceCodeLocationInfo: true });
    const theirs = [...nodesOf(root, (node) => (node.content ?? node).childNodes)];
    const differing = ours.filter((node, index) => {
      const { startOffset = null, endOffset = null } = theirs[index].sourceCodeLocation ?? {};
      // parse5 counts the line feed that a `pre` drops. It ends a head at what joins it after its end
      // tag, and a form in a table before its own start tag.
      const start =
        node.parent.name === 'pre' &&
        node.prev === null &&
        html[startOffset] === '\n' &&
        node.startIndex > startOffset
          ? startOffset + 1
          : startOffset;
      const hasOwnEnd =
        node.name === 'head'
          ? node.lastChild?.startIndex > node.endIndex
          : node.name === 'form' && endOffset === startOffset;
      return (
        node.startIndex !== start ||
        (!hasOwnEnd && node.endIndex !== (endOffset === null ? null : endOffset - 1))
      );
    });
    expect(
      differing.map((node) => [node.name ?? node.type, node.startIndex, node.endIndex]),
      name,
    ).toEqual([]);
  }
});
