// Gathers the nodes that the kernel's tree rules report into a `FlatTree`.

import { Edit } from '../../assembly/layout.js';
import { TaglexError } from '../errors.js';
import type { Settings } from '../input/options.js';
import { Progress, Reader } from '../input/reader.js';
import type { Input } from '../input/types.js';
import { type Job, nodesJob } from '../kernel/jobs.js';
import { type NodeEdit, NodeList } from '../kernel/nodes.js';
import { FlatTree } from './flat-tree.js';
import { MergedAttributes } from './merged-attributes.js';
import { makeMoves } from './moves.js';
import { checkSize } from './selected-content.js';

/** A tree holds its source as strings, which must fit the heap at two bytes a unit. */
const MAX_UNITS = 2 ** 29;

const NODES = nodesJob('whole');

export class TreeBuilder {
  private readonly reader: Reader;
  private readonly nodes = new NodeList();
  private readonly edits: NodeEdit[] = [];

  /** The reader must have a job of nodes. */
  constructor(reader: Reader) {
    this.reader = reader;
  }

  /** Takes in all that the reader has. */
  drain(): void {
    const { reader, nodes } = this;
    const { scanner, batch } = reader;
    while (reader.step() === Progress.Batch) {
      if (batch.length > 0) nodes.append(batch);
      nodes.applyEdits(scanner.edits(), this.edits);
      // An option has two edits. Only misnesting makes more edits than that for each node.
      checkSize(Math.max(nodes.items, this.edits.length / 2), reader.budget);
      if (reader.length > MAX_UNITS)
        throw new TaglexError('tree-too-large', `A tree's source may have ${MAX_UNITS} characters`);
    }
  }

  /** The tree is in shared arrays: call `nodes.keep()` to keep it, or `nodes.recycle()` after use. */
  finish(): FlatTree {
    const { nodes, edits } = this;
    let merged: MergedAttributes | undefined;
    nodes.seal();
    for (const { kind, node, target } of edits) {
      if (kind !== Edit.Merge) continue;
      merged ??= new MergedAttributes(nodes);
      merged.merge(node, target);
    }
    makeMoves(nodes, edits, this.reader.budget);
    return new FlatTree(nodes, merged, this.reader.length);
  }
}

/** As `TreeBuilder.finish` gives it. The reader must have its whole input, and a job of nodes. */
export function buildTree(reader: Reader): FlatTree {
  const builder = new TreeBuilder(reader);
  try {
    builder.drain();
  } finally {
    reader.release();
  }
  return builder.finish();
}

/** For a tree that is needed only while `use` runs. */
export function withTree<Result>(
  input: Input,
  settings: Settings,
  use: (tree: FlatTree, reader: Reader) => Result,
  job: Job = NODES,
): Result {
  const reader = Reader.ofWhole(input, settings, job);
  const tree = buildTree(reader);
  const result = use(tree, reader);
  tree.nodes.recycle();
  return result;
}
