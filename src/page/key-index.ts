// The elements of a page by their names, IDs and classes, for a page that is queried many times.
// It holds hashes in any case, so it gives candidates, which the selector must still test.

import { Name } from '../../assembly/names.js';
import type { Key } from '../selectors/types.js';
import { countBefore } from '../sorted.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { isSpace } from '../text/whitespace.js';
import { nextNode } from './walk.js';

/** An entry is `hash * NODES + node`, which a double holds exactly. `maxItems` stays below this. */
const NODES = 2 ** 27;
const HASH_BITS = 26;
const FNV_PRIME = 0x01000193;
const LOWER_CASE_BIT = 0x20;
const SEEDS: Record<Key['kind'], number> = { type: 1, id: 2, class: 3 };

/** A page with more than this for each node gets no index, which would outweigh it. */
const MAX_ENTRIES_PER_NODE = 16;
const MAX_UNITS_PER_NODE = 1024;

function baseOf(kind: Key['kind'], text: string, start = 0, end = text.length): number {
  let hash = Math.imul(SEEDS[kind], FNV_PRIME);
  for (let at = start; at < end; at++)
    hash = Math.imul(hash ^ (text.charCodeAt(at) | LOWER_CASE_BIT), FNV_PRIME);
  return (hash & (2 ** HASH_BITS - 1)) * NODES;
}

export class KeyIndex {
  private readonly entries: Float64Array;

  private constructor(entries: Float64Array) {
    this.entries = entries;
  }

  static of(tree: FlatTree): KeyIndex | undefined {
    const entries = new Float64Array(tree.count * MAX_ENTRIES_PER_NODE);
    let length = 0;
    let unitsLeft = tree.count * MAX_UNITS_PER_NODE;
    for (let node = 1; node < tree.count; node = nextNode(tree, node)) {
      if (!tree.isElement(node)) continue;
      const id = tree.attribute(node, Name.Id) ?? '';
      const classes = tree.attribute(node, Name.Class) ?? '';
      unitsLeft -= id.length + classes.length;
      entries[length++] = baseOf('type', tree.localName(node)) + node;
      if (id !== '') entries[length++] = baseOf('id', id) + node;
      for (let start = 0, end = 0; start < classes.length; start = ++end) {
        while (end < classes.length && !isSpace(classes.charCodeAt(end))) end++;
        if (end > start) entries[length++] = baseOf('class', classes, start, end) + node;
      }
      if (length > entries.length || unitsLeft < 0) return undefined;
    }
    return new KeyIndex(entries.slice(0, length).sort());
  }

  /** Calls `visit` with each candidate between two nodes, in order, while it returns true. */
  forEach(key: Key, first: number, end: number, visit: (element: number) => boolean): void {
    const { entries } = this;
    const base = baseOf(key.kind, key.value);
    const from = countBefore(entries.length, (index) => entries[index] < base + first);
    for (let at = from; entries[at] < base + end; at++)
      if (entries[at] !== entries[at - 1] && !visit((entries[at] - base) | 0)) return;
  }
}
