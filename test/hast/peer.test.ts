import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { fromHtml as fromPeer } from 'hast-util-from-html';
import { fromHtml } from 'taglex/hast';
import { expect, test } from 'vitest';
import { checkHast, nodesOf, shapeOf } from '../support/hast-oracle.js';
import { LARGE } from '../support/heap-cap.js';
import { realPages } from '../support/outside-data.js';
import { SEEDED, soup, treeSoup } from '../support/soup.js';

test.each([
  ['soup', soup],
  ['soup of whole tags', treeSoup],
])('%s', async (_, markup) => {
  let compared = 0;
  await fc.assert(
    fc.property(markup, (html) => {
      compared += Number(checkHast(html));
    }),
    SEEDED,
  );
  expect(compared).toBeGreaterThan(SEEDED.numRuns / 2);
});

/** Those of docs/hast.md that real pages have. */
function isKnownDifference({ type, tagName, position, children }, theirs, html) {
  const { start, end } = theirs.position;
  if (type === 'text')
    return /<(?:pre|textarea)[^<]*>\n$/i.test(
      html.slice(start.offset - 200, position.start.offset),
    );
  if (!isDeepStrictEqual(position.start, start)) return false;
  if (tagName !== 'head') return end.offset === start.offset;
  const last = children.at(-1).position;
  return last.start.offset >= position.end.offset || last.start.offset === end.offset;
}

test("the real pages have the peer's nodes and positions", LARGE, () => {
  for (const { name, text } of realPages()) {
    const html = text.replace(/^\uFEFF/, '');
    const roots = [fromHtml(html), fromPeer(html)];
    expect(shapeOf(roots[0]) === shapeOf(roots[1]), name).toBe(true);
    const [ours, theirs] = roots.map((root) => nodesOf(root));
    const differing = ours.filter(
      (node, index) =>
        !isDeepStrictEqual(node.position, theirs[index].position) &&
        !isKnownDifference(node, theirs[index], html),
    );
    expect(
      differing.map(({ position }) => position),
      name,
    ).toEqual([]);
  }
});
