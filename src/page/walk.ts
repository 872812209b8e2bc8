// Ways from one element to another, as the DOM has them. Each gives `NONE` where there is none.

import { Name } from '../../assembly/names.js';
import type { FlatTree } from '../structure/flat-tree.js';

/** It is the document's number, which is no element. */
export const NONE = 0;

/** What the flat tree has as its children is not part of the document. */
export function isTemplate(tree: FlatTree, node: number): boolean {
  return tree.isHtml(node, Name.Template);
}

/** For a walk from `ancestor` on: false at the first node past it. Unlike `after`, it takes no pass. */
export function isInside(tree: FlatTree, later: number, ancestor: number): boolean {
  return later < tree.count && tree.parent(later) >= ancestor;
}

export function firstChild(tree: FlatTree, parent: number): number {
  if (isTemplate(tree, parent)) return NONE;
  return childFrom(tree, parent + 1, parent);
}

export function nextSibling(tree: FlatTree, element: number): number {
  return childFrom(tree, tree.after(element), tree.parent(element));
}

function childFrom(tree: FlatTree, first: number, parent: number): number {
  for (let node = first; isInside(tree, node, parent); node++)
    if (tree.isElement(node)) return node;
  return NONE;
}

export function previousSibling(tree: FlatTree, element: number): number {
  return childBefore(tree, element, tree.parent(element));
}

export function lastChild(tree: FlatTree, parent: number): number {
  return isTemplate(tree, parent) ? NONE : childBefore(tree, tree.after(parent), parent);
}

function childBefore(tree: FlatTree, end: number, parent: number): number {
  for (let node = end - 1; node > parent; node--) {
    while (tree.parent(node) !== parent) node = tree.parent(node);
    if (tree.isElement(node)) return node;
  }
  return NONE;
}

/** The next node in document order, passing over what a template holds. */
export function nextNode(tree: FlatTree, node: number): number {
  return isTemplate(tree, node) ? tree.after(node) : node + 1;
}
