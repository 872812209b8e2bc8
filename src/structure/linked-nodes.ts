// Nodes linked to their neighbours, so that each move takes constant time. Zero stands for none,
// and `DETACHED` for a missing parent.

import { Scratch } from '../scratch.js';

const enum Link {
  Parent,
  FirstChild,
  LastChild,
  Previous,
  Next,
  Count,
}

export const DETACHED = -1;

const scratch = new Scratch();

export class LinkedNodes {
  private links: Int32Array;

  constructor(count: number) {
    this.links = scratch
      .take(count * Link.Count)
      .subarray(0, count * Link.Count)
      .fill(0);
  }

  parent(node: number): number {
    return this.links[node * Link.Count + Link.Parent];
  }

  firstChild(node: number): number {
    return this.links[node * Link.Count + Link.FirstChild];
  }

  next(node: number): number {
    return this.links[node * Link.Count + Link.Next];
  }

  /** For a node that was not there at the start. */
  makeRoomFor(node: number): void {
    if (node * Link.Count < this.links.length) return;
    const larger = new Int32Array(2 * node * Link.Count);
    larger.set(this.links);
    this.links = larger;
  }

  /** The node must have no place yet. With no `next`, it goes last. */
  insert(node: number, parent: number, next = 0): void {
    const { links } = this;
    const toPrevious =
      next === 0 ? parent * Link.Count + Link.LastChild : next * Link.Count + Link.Previous;
    const previous = links[toPrevious];
    links[toPrevious] = node;
    links[
      previous === 0 ? parent * Link.Count + Link.FirstChild : previous * Link.Count + Link.Next
    ] = node;
    links[node * Link.Count + Link.Parent] = parent;
    links[node * Link.Count + Link.Previous] = previous;
    links[node * Link.Count + Link.Next] = next;
  }

  detach(node: number): void {
    const { links } = this;
    const parent = this.parent(node);
    if (parent === DETACHED) return;
    const previous = links[node * Link.Count + Link.Previous];
    const next = this.next(node);
    links[
      previous === 0 ? parent * Link.Count + Link.FirstChild : previous * Link.Count + Link.Next
    ] = next;
    links[next === 0 ? parent * Link.Count + Link.LastChild : next * Link.Count + Link.Previous] =
      previous;
    links[node * Link.Count + Link.Parent] = DETACHED;
  }

  move(node: number, parent: number, next = 0): void {
    this.detach(node);
    this.insert(node, parent, next);
  }

  moveChildren(source: number, target: number): void {
    for (let child = this.firstChild(source); child !== 0; child = this.firstChild(source)) {
      this.move(child, target);
    }
  }
}
