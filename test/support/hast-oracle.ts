// Compares hast with what hast-util-from-html gives.

import assert from 'node:assert/strict';
import { load } from 'cheerio';
import { fromHtml as fromPeer } from 'hast-util-from-html';
import { createLocator } from 'taglex';
import { fromHtml } from 'taglex/hast';
import { parse } from 'taglex/tree';
import { dump } from './tree-dump.js';

/** In document order, with the content of templates. */
export function nodesOf(node, found = []) {
  found.push(node);
  for (const child of node.content ? [node.content] : (node.children ?? [])) nodesOf(child, found);
  return found;
}

/** As JSON, so that the order of properties counts too. */
export function shapeOf(root) {
  return JSON.stringify(root, (key, value) => (key === 'position' ? undefined : value));
}

/** parse5 lacks some of today's rules, keeps a byte-order mark, and throws on some soup. */
function hasOurTree(html) {
  try {
    const theirs = load(html, { scriptingEnabled: false }).root()[0];
    return !html.startsWith('\uFEFF') && dump(theirs) === dump(parse(html, { scripting: false }));
  } catch {
    return false;
  }
}

/** Each position is a span of the text. Where parse5 has our tree, all else is the peer's. Returns whether it has. */
export function checkHast(html) {
  const root = fromHtml(html);
  const locate = createLocator(html);
  for (const { position } of nodesOf(root)) {
    if (position === undefined) continue;
    const { start, end } = position;
    assert.ok(start.offset <= end.offset && end.offset <= html.length);
    for (const point of [start, end])
      assert.deepEqual(point, { ...locate(point.offset), offset: point.offset });
  }
  if (!hasOurTree(html)) return false;
  assert.equal(shapeOf(root), shapeOf(fromPeer(html)));
  return true;
}
