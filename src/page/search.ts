// Finds the descendants of a node that match a selector.

import { Name } from '../../assembly/names.js';
import { createNameTable } from '../kernel/names.js';
import type { Selector } from '../selectors/types.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { KeyIndex } from './key-index.js';
import type { Matcher } from './matcher.js';
import { isTemplate, NONE, nextNode } from './walk.js';

/** An index costs about as much as this many scans of the page, so it is built once those are spent. */
const SCANS_PER_INDEX = 32;
/** A shorter range is scanned in less time than it is looked up. */
const SHORTEST_INDEXED = 64;

const stopsBySelector = new WeakMap<Selector, Uint8Array>();

/** A one for each known name that a scan must look at. */
function stopsOf(selector: Selector): Uint8Array {
  let stops = stopsBySelector.get(selector);
  if (stops !== undefined) return stops;
  const tags = selector.clues.map(({ tag }) => tag);
  stops = createNameTable(Number(tags.includes(undefined)));
  for (const name of [...tags, Name.Template]) stops[name ?? Name.Unknown] = 1;
  stops[Name.Unknown] = 1;
  stopsBySelector.set(selector, stops);
  return stops;
}

export class Search {
  private readonly tree: FlatTree;
  private readonly matcher: Matcher;
  private index: KeyIndex | undefined = undefined;
  /** Nodes that may still be scanned where an index would have helped. */
  private allowance: number;

  constructor(tree: FlatTree, matcher: Matcher) {
    this.tree = tree;
    this.matcher = matcher;
    this.allowance = tree.count * SCANS_PER_INDEX;
  }

  /** Calls `take` with each match in document order, while it returns true. */
  run(selector: Selector, scope: number, take: (element: number) => boolean): void {
    const { tree, matcher } = this;
    if (isTemplate(tree, scope)) return;
    const { key, test } = selector;
    const first = scope + 1;
    const end = scope === NONE ? tree.count : tree.after(scope);
    matcher.begin(selector, scope);
    if (key === undefined || end - first < SHORTEST_INDEXED) {
      this.scan(selector, first, end, take);
    } else if (this.index !== undefined) {
      this.index.forEach(key, first, end, (element) => !test(matcher, element) || take(element));
    } else {
      this.allowance -= this.scan(selector, first, end, take) - first;
      if (this.allowance < 0) this.buildIndex();
    }
  }

  /** Returns where it stopped. */
  private scan(
    selector: Selector,
    first: number,
    end: number,
    take: (element: number) => boolean,
  ): number {
    const { tree, matcher } = this;
    const { nodes } = tree;
    const { test } = selector;
    const stops = stopsOf(selector);
    let node = nodes.findAny(stops, first, end);
    while (node < end) {
      if (tree.isElement(node) && test(matcher, node) && !take(node)) break;
      node = nodes.findAny(stops, nextNode(tree, node), end);
    }
    return node;
  }

  private buildIndex(): void {
    this.index = KeyIndex.of(this.tree);
    this.allowance = Number.POSITIVE_INFINITY;
  }
}
