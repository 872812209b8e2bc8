// The order in which a browser shows a tree that has declarative shadow roots: a host shows its
// shadow root, and a slot there shows the host's children that name it.

import { Name } from '../../assembly/names.js';
import { Kind, Namespace } from '../../assembly/terms.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { StringMap } from '../text/string-map.js';

/** By place in that order, with the root at zero. */
export interface Composition {
  readonly nodes: number[];
  /** The place of the parent. */
  readonly parents: number[];
}

/** Gives nothing if no shadow root lies between `root` and `end`. */
export function compose(tree: FlatTree, root: number, end: number): Composition | undefined {
  const shown = findReplacedChildren(tree, root, end);
  if (shown === undefined) return undefined;
  const composition: Composition = { nodes: [], parents: [] };
  // Slots in slots can nest far deeper than the tree does, so this does not recurse.
  const pending = [root, -1];
  while (pending.length > 0) {
    const place = composition.parents.push(pending.pop() as number) - 1;
    const node = pending.pop() as number;
    composition.nodes.push(node);
    const children = shown.get(node) ?? childrenOf(tree, node);
    for (let index = children.length - 1; index >= 0; index--) pending.push(children[index], place);
  }
  return composition;
}

/** What hosts and slots show in place of their children. */
function findReplacedChildren(
  tree: FlatTree,
  root: number,
  end: number,
): Map<number, number[]> | undefined {
  let shown: Map<number, number[]> | undefined;
  const next = (from: number): number => tree.nodes.find(Name.Template, from, end);
  for (let template = next(root + 1); template < end; template = next(template + 1)) {
    const host = tree.parent(template);
    // Past the limit on depth, the roots of many hosts come to stand in one.
    if (!tree.isShadowRoot(template) || shown?.has(host)) continue;
    const slots = slotsOf(tree, template);
    shown ??= new Map();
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
  return shown;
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

function childrenOf(tree: FlatTree, parent: number): number[] {
  const children: number[] = [];
  for (let node = parent + 1, end = tree.after(parent); node < end; node = tree.after(node))
    children.push(node);
  return children;
}
