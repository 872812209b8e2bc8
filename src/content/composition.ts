// The order in which a browser shows a tree, where that is not the tree's. A host shows its shadow root,
// a slot there shows the host's children that name it, and a streamed segment replaces its fallback.

import { Name } from '../../assembly/names.js';
import { Kind, Namespace } from '../../assembly/terms.js';
import { childrenOf } from '../structure/document-elements.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { StringMap } from '../text/string-map.js';
import { isPlaceholder, type ShownChildren, segmentMoves } from './segments.js';

/** By place in that order, with the root at zero. */
export interface Composition {
  readonly nodes: number[];
  /** The place of the parent. */
  readonly parents: number[];
}

/** Gives nothing if the nodes between `root` and `end` are shown in their own order. */
export function compose(tree: FlatTree, root: number, end: number): Composition | undefined {
  const shown: ShownChildren = new Map();
  const next = (from: number): number => tree.nodes.find(Name.Template, from, end);
  let moves: ShownChildren | undefined;
  for (let template = next(root + 1); template < end; template = next(template + 1)) {
    if (tree.isShadowRoot(template)) attachShadowRoot(tree, template, shown);
    else if (isPlaceholder(tree, template)) moves ??= segmentMoves(tree);
  }
  if (shown.size === 0 && !moves?.size) return undefined;
  const composition: Composition = { nodes: [], parents: [] };
  // Slots in slots can nest far deeper than the tree does, so this does not recurse.
  const pending = [root, -1];
  while (pending.length > 0) {
    const place = composition.parents.push(pending.pop() as number) - 1;
    const node = pending.pop() as number;
    composition.nodes.push(node);
    const children = shown.get(node) ?? moves?.get(node) ?? childrenOf(tree, node);
    for (let index = children.length - 1; index >= 0; index--) pending.push(children[index], place);
  }
  return composition;
}

function attachShadowRoot(tree: FlatTree, template: number, shown: ShownChildren): void {
  const host = tree.parent(template);
  // Past the limit on depth, the roots of many hosts come to stand in one.
  if (shown.has(host)) return;
  const slots = slotsOf(tree, template);
  shown.set(host, childrenOf(tree, template));
  for (const child of childrenOf(tree, host)) {
    const isElement = tree.isElement(child);
    if (child === template || !(isElement || tree.kind(child) === Kind.Text)) continue;
    const slot = slots.get((isElement && tree.attribute(child, Name.Slot)) || '');
    if (slot === undefined) continue;
    const assigned = shown.get(slot) ?? [];
    assigned.push(child);
    shown.set(slot, assigned);
  }
}

/** The first slot of each name. Those in other templates belong to other roots. */
function slotsOf(tree: FlatTree, shadowRoot: number): StringMap<number> {
  const slots = new StringMap<number>();
  for (let node = shadowRoot + 1, end = tree.after(shadowRoot); node < end; node++) {
    if (!tree.isElement(node) || tree.namespace(node) !== Namespace.Html) continue;
    if (tree.name(node) === Name.Template) node = tree.after(node) - 1;
    else if (tree.name(node) === Name.Slot) {
      const name = tree.attribute(node, Name.Name) ?? '';
      if (!slots.has(name)) slots.set(name, node);
    }
  }
  return slots;
}
