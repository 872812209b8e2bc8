import { Kind } from '../../assembly/terms.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { TextBuilder } from '../text/text-builder.js';
import { isInside, isTemplate, nextNode } from './walk.js';

export function textContentOf(tree: FlatTree, element: number): string {
  if (isTemplate(tree, element)) return '';
  const text = new TextBuilder();
  for (let node = element + 1; isInside(tree, node, element); node = nextNode(tree, node))
    if (tree.kind(node) === Kind.Text) text.append(tree.text(node));
  return text.take();
}

/** For `:empty`, which comments leave true. */
export function isEmpty(tree: FlatTree, element: number): boolean {
  if (isTemplate(tree, element)) return true;
  for (let node = element + 1; isInside(tree, node, element); node++)
    if (tree.isElement(node) || tree.kind(node) === Kind.Text) return false;
  return true;
}
