// Makes the moves that a browser makes after it has placed a node: foster parenting, the adoption
// agency and a few more. Then it numbers the nodes in document order again.

import { Edit, Limit, TagFlag } from '../../assembly/layout.js';
import { Kind } from '../../assembly/terms.js';
import type { Budget } from '../budget.js';
import type { NodeEdit, NodeList } from '../kernel/nodes.js';
import { hasFlag, kindOf, namespaceOf } from '../kernel/records.js';
import { Scratch } from '../scratch.js';
import { applyPatch, findPatches } from './apply-patches.js';
import { DETACHED, LinkedNodes } from './linked-nodes.js';
import { SelectedContent } from './selected-content.js';

/** The depth that Chromium's flattening allows an empty node. */
const MAX_DEPTH = Limit.Depth + 2;

const orders = new Scratch();
const newParents = new Scratch();

export function makeMoves(nodes: NodeList, edits: NodeEdit[], budget: Budget): void {
  if (edits.length === 0) return;
  const { count } = nodes;
  const templates = edits.filter(({ kind }) => kind === Edit.Template).map(({ node }) => node);
  const patches = findPatches(nodes, templates, budget);
  // Many pages have comments after the body and nothing else to move, which leaves the rest in order.
  let first = patches.length > 0 ? 1 : count;
  let hasDisplay = false;
  for (const { kind, node } of edits) {
    if (kind >= Edit.Display) first = Math.min(first, kind === Edit.Trail ? node : 1);
    hasDisplay ||= kind === Edit.Display;
  }
  if (first === count) return;
  const links = new LinkedNodes(count);
  const selected = hasDisplay ? new SelectedContent(nodes, links, budget) : undefined;
  for (let node = first - 1; node > 0; node = nodes.parent(node))
    links.insert(node, nodes.parent(node));
  let placed = first;
  for (const edit of edits) {
    for (; placed < edit.time; placed++) links.insert(placed, nodes.parent(placed));
    if (edit.kind > Edit.Display) move(nodes, links, edit);
    else selected?.follow(edit);
  }
  for (; placed < count; placed++) links.insert(placed, nodes.parent(placed));
  for (const patch of patches) applyPatch(nodes, links, patch);
  renumber(nodes, links, first);
}

function move(nodes: NodeList, links: LinkedNodes, { kind, node, target, other }: NodeEdit): void {
  links.detach(node);
  if (kind === Edit.Foster) {
    const parent = links.parent(target);
    if (parent === DETACHED) links.insert(node, other);
    else links.insert(node, parent, target);
  } else if (kind === Edit.Flatten) {
    const holder = holderAbove(nodes, links, target);
    links.insert(node, holder === 0 ? target : links.parent(holder));
  } else if (kind !== Edit.Remove) {
    if (kind === Edit.Wrap) links.moveChildren(target, node);
    links.insert(node, target);
  }
}

/** A number that is the same for two parents if a tag means the same in both. */
function contextOf(head: number): number {
  return hasFlag(head, TagFlag.HoldsHtml) ? 0 : namespaceOf(head);
}

/**
 * Where content goes that is too deep for `parent`: beside the node that this returns. That is `parent`
 * or, where that would cross between HTML, SVG and MathML, an ancestor. Otherwise the text of a
 * `style` would be markup once the tree is written out. Zero means that there is no such place.
 */
function holderAbove(nodes: NodeList, links: LinkedNodes, parent: number): number {
  const context = contextOf(nodes.head(parent));
  for (let node = parent; links.parent(node) > 0; node = links.parent(node)) {
    if (contextOf(nodes.head(links.parent(node))) === context) return node;
  }
  return 0;
}

/** Walks the tree, flattens what moves have nested too deeply, and puts the records in that order. */
function renumber(nodes: NodeList, links: LinkedNodes, first: number): void {
  const order = orders.take(nodes.count);
  const parents = newParents.take(nodes.count);
  /** The new numbers of the open ancestors. */
  const path = [0];
  /** By the node that they were put beside: the last of those that were flattened. */
  const lastFlattened = new Map<number, number>();
  let count = first;
  let parent = 0;
  for (let node = links.firstChild(0); node !== 0 || parent !== 0;) {
    if (node === 0) {
      node = links.next(parent);
      parent = links.parent(parent);
      path.pop();
      continue;
    }
    const isTooDeep = path.length > MAX_DEPTH && kindOf(nodes.head(node)) !== Kind.Text;
    const holder = isTooDeep ? holderAbove(nodes, links, parent) : 0;
    if (holder !== 0) {
      const next = links.next(node);
      links.move(node, links.parent(holder), links.next(lastFlattened.get(holder) ?? holder));
      lastFlattened.set(holder, node);
      node = next;
      continue;
    }
    if (node >= first) {
      order[count] = node;
      parents[count] = path[path.length - 1];
    }
    path.push(node >= first ? count++ : node);
    parent = node;
    node = links.firstChild(node);
  }
  nodes.reorder(first, count, order, parents);
  nodes.seal();
}
