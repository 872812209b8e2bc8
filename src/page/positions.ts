// Answers a selector's counters. Each sibling is counted once.

import type { Counter, Subject } from '../selectors/types.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { StringMap } from '../text/string-map.js';
import { NodeTable } from './node-table.js';
import { NONE, nextSibling, previousSibling } from './walk.js';

export class Positions {
  private readonly subject: Subject;
  private readonly tree: FlatTree;
  private readonly counter: Counter;
  /** For an element that counts, its position from one. */
  private readonly known: NodeTable;

  constructor(subject: Subject, tree: FlatTree, counter: Counter) {
    this.subject = subject;
    this.tree = tree;
    this.counter = counter;
    this.known = new NodeTable(tree.count, Int32Array);
  }

  /** From zero. */
  of(element: number): number {
    if (this.known.get(element) === 0) {
      if (this.counter.isOfType) this.countByType(element);
      else this.countUpTo(element);
    }
    return this.known.get(element) - 1;
  }

  /** Goes back only as far as a sibling whose position is known. */
  private countUpTo(element: number): void {
    const { known, subject } = this;
    const { test, isFromEnd } = this.counter;
    const uncounted = [element];
    let sibling = this.beside(element, isFromEnd);
    for (; sibling !== NONE && known.get(sibling) === 0; sibling = this.beside(sibling, isFromEnd))
      if (test === undefined || test(subject, sibling)) uncounted.push(sibling);
    const position = known.get(sibling) + uncounted.length;
    for (let index = 0; index < uncounted.length; index++)
      known.set(uncounted[index], position - index);
  }

  /** All the siblings at once, since a walk back for each of many types would be quadratic. */
  private countByType(element: number): void {
    const { tree, known } = this;
    const { isFromEnd } = this.counter;
    const counts = new StringMap<number>();
    let first = element;
    for (let sibling = element; sibling !== NONE; sibling = this.beside(sibling, isFromEnd))
      first = sibling;
    for (let sibling = first; sibling !== NONE; sibling = this.beside(sibling, !isFromEnd)) {
      const type = `${tree.namespaceUri(sibling)} ${tree.localName(sibling)}`;
      const position = (counts.get(type) ?? 0) + 1;
      counts.set(type, position);
      known.set(sibling, position);
    }
  }

  private beside(element: number, isAfter: boolean): number {
    return isAfter ? nextSibling(this.tree, element) : previousSibling(this.tree, element);
  }
}
