// Edits the tree in constant time. While it grows, siblings are linked by `prev` and `next`, and a
// parent's `children` holds only its last child. `complete` then makes each array at its exact size.

import type { ChildNode, ParentNode } from 'domhandler';
import { append } from '../built-ins.js';
import { TEXT, TextNode } from './nodes.js';

export function lastChildOf(parent: ParentNode): ChildNode | null {
  const { children } = parent;
  return children.length === 0 ? null : children[0];
}

export class ChildLists {
  /** The parents that have had a second child. One may be here twice. */
  private readonly incomplete: ParentNode[] = [];

  append(parent: ParentNode, node: ChildNode): void {
    const { children } = parent;
    node.parent = parent;
    if (children.length === 0) {
      parent.children = [node];
      return;
    }
    const last = children[0];
    if (last.prev === null) append(this.incomplete, parent);
    last.next = node;
    node.prev = last;
    children[0] = node;
  }

  /** With no `next`, it appends. */
  insert(parent: ParentNode, node: ChildNode, next: ChildNode | null): void {
    if (next === null) {
      this.append(parent, node);
      return;
    }
    const { prev } = next;
    if (prev === null) append(this.incomplete, parent);
    else prev.next = node;
    node.parent = parent;
    node.prev = prev;
    node.next = next;
    next.prev = node;
  }

  insertText(parent: ParentNode, data: string, next: ChildNode | null): void {
    const prev = next === null ? lastChildOf(parent) : next.prev;
    if (prev !== null && prev.type === TEXT) prev.data += data;
    else this.insert(parent, new TextNode(data), next);
  }

  detach(node: ChildNode): void {
    const { parent, prev, next } = node;
    if (parent === null) return;
    if (prev !== null) prev.next = next;
    if (next !== null) next.prev = prev;
    else parent.children = prev === null ? [] : [prev];
    node.parent = node.prev = node.next = null;
  }

  detachChildren(parent: ParentNode): void {
    while (parent.children.length > 0) this.detach(parent.children[0]);
  }

  /** `target` must be empty. */
  moveChildren(source: ParentNode, target: ParentNode): void {
    for (let node = lastChildOf(source); node !== null; node = node.prev) node.parent = target;
    target.children = source.children;
    source.children = [];
    append(this.incomplete, target);
  }

  complete(): void {
    for (const parent of this.incomplete) {
      if (parent.children.length !== 1) continue;
      const last = parent.children[0];
      let count = 1;
      for (let node = last.prev; node !== null; node = node.prev) count++;
      const children = new Array<ChildNode>(count);
      for (let node: ChildNode | null = last; node !== null; node = node.prev) {
        children[--count] = node;
      }
      parent.children = children;
    }
  }
}
