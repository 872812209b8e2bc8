import { Kind } from '../../assembly/terms.js';
import { Trait } from '../../assembly/traits.js';
import { unitAt } from '../built-ins.js';
import { TRAITS } from '../kernel/element-traits.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { TextBuilder } from '../text/text-builder.js';
import { isSpace } from '../text/whitespace.js';
import { isInside, isTemplate, nextNode } from './walk.js';

/** With `keepsApart`, a line feed parts words that only a `br` or the edge of a block parted. */
export function textContentOf(tree: FlatTree, element: number, keepsApart = false): string {
  if (isTemplate(tree, element)) return '';
  const text = new TextBuilder();
  const blockEnds: number[] = [];
  let isAtEdge = false;
  let endsInWord = false;
  for (let node = element + 1; isInside(tree, node, element); node = nextNode(tree, node)) {
    for (; blockEnds.length > 0 && node >= blockEnds[blockEnds.length - 1]; blockEnds.pop())
      isAtEdge = true;
    if (tree.kind(node) === Kind.Text) {
      const data = tree.text(node);
      if (isAtEdge && endsInWord && !isSpace(unitAt(data, 0))) text.append('\n');
      text.append(data);
      endsInWord = keepsApart && !isSpace(unitAt(data, data.length - 1));
      isAtEdge = false;
    } else if (keepsApart && tree.isElement(node) && TRAITS[tree.name(node)] & Trait.BreaksText) {
      blockEnds.push(tree.after(node));
      isAtEdge = true;
    }
  }
  return text.take();
}

/** For `:empty`, which comments leave true. */
export function isEmpty(tree: FlatTree, element: number): boolean {
  if (isTemplate(tree, element)) return true;
  for (let node = element + 1; isInside(tree, node, element); node++)
    if (tree.isElement(node) || tree.kind(node) === Kind.Text) return false;
  return true;
}
