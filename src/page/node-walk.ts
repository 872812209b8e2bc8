// Ways from one node of any kind to another, as the DOM has them. Each gives `NONE` where there is none.
// The flat tree may have one text in pieces, as in `a</x>b`. The first piece then stands for them all.

import { Kind } from '../../assembly/terms.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { TextBuilder } from '../text/text-builder.js';
import { isInside, isTemplate, NONE } from './walk.js';

export function firstChildNode(tree: FlatTree, parent: number): number {
  return isTemplate(tree, parent) ? NONE : childFrom(tree, parent + 1, parent);
}

export function lastChildNode(tree: FlatTree, parent: number): number {
  return isTemplate(tree, parent) ? NONE : childBefore(tree, tree.after(parent), parent);
}

export function nodeAfter(tree: FlatTree, node: number): number {
  const end = tree.kind(node) === Kind.Text ? afterPieces(tree, node) : tree.after(node);
  return childFrom(tree, end, tree.parent(node));
}

export function nodeBefore(tree: FlatTree, node: number): number {
  return childBefore(tree, node, tree.parent(node));
}

export function wholeText(tree: FlatTree, first: number): string {
  const text = new TextBuilder();
  for (let node = first, end = afterPieces(tree, first); node < end; node++)
    if (tree.kind(node) === Kind.Text) text.append(tree.text(node));
  return text.take();
}

function mayJoinText(tree: FlatTree, node: number, parent: number): boolean {
  if (node <= parent || node >= tree.count || tree.parent(node) !== parent) return false;
  return tree.kind(node) === Kind.Text || tree.kind(node) === Kind.None;
}

function afterPieces(tree: FlatTree, first: number): number {
  let node = first + 1;
  while (mayJoinText(tree, node, tree.parent(first))) node++;
  return node;
}

function childFrom(tree: FlatTree, first: number, parent: number): number {
  for (let node = first; isInside(tree, node, parent); node++)
    if (tree.kind(node) !== Kind.None) return node;
  return NONE;
}

function childBefore(tree: FlatTree, end: number, parent: number): number {
  let text = NONE;
  let node = end - 1;
  for (; mayJoinText(tree, node, parent); node--) if (tree.kind(node) === Kind.Text) text = node;
  if (text !== NONE || node === parent) return text;
  while (tree.parent(node) !== parent) node = tree.parent(node);
  return node;
}
