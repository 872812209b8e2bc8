// Gathers the nodes that the kernel's tree rules report into a `FlatTree`.

import { Edit } from '../../assembly/layout.js';
import { TaglexError, tooManyItems } from '../errors.js';
import type { Settings } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Input } from '../input/types.js';
import { type Job, NODES } from '../kernel/jobs.js';
import { type NodeEdit, NodeList } from '../kernel/nodes.js';
import { Step } from '../kernel/records.js';
import { FlatTree } from './flat-tree.js';
import { MergedAttributes } from './merged-attributes.js';
import { makeMoves } from './moves.js';

/** A tree holds its source as strings, which must fit the heap at two bytes a unit. */
const MAX_UNITS = 2 ** 29;

export class TreeBuilder {
  private readonly reader: Reader;
  private readonly nodes = new NodeList();
  private readonly edits: NodeEdit[] = [];
  /** Words of the fields that copies share with their originals. */
  private sharedWords = 0;

  /** The reader must have a job of nodes. */
  constructor(reader: Reader) {
    this.reader = reader;
  }

  /** Takes in all that the reader has. */
  drain(): void {
    const { reader, nodes } = this;
    const { scanner, batch } = reader;
    while (reader.step()) {
      if (batch.length > 0) {
        batch.annotate();
        nodes.append(batch);
      }
      this.sharedWords += nodes.applyEdits(scanner.edits(), this.edits);
      this.checkSize(0);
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
    makeMoves(nodes, edits, (sharedWords) => this.checkSize(sharedWords));
    return new FlatTree(nodes, merged);
  }

  private checkSize(sharedWords: number): void {
    const { nodes, reader } = this;
    const { maxItems } = reader.settings;
    this.sharedWords += sharedWords;
    const items = nodes.count - 1 + (nodes.fieldWords + this.sharedWords) / Step.Field;
    // An option has two edits. Only misnesting makes more edits than that for each node.
    if (Math.max(items, this.edits.length / 2) > maxItems) {
      throw tooManyItems('nodes and attributes', maxItems, 'tree-too-large');
    }
    if (reader.scanner.progress <= MAX_UNITS) return;
    throw new TaglexError('tree-too-large', `A tree's source may have ${MAX_UNITS} characters`);
  }
}

/** As `TreeBuilder.finish` gives it. The reader must have its whole input, and a job of nodes. */
export function buildTree(reader: Reader): FlatTree {
  const builder = new TreeBuilder(reader);
  try {
    builder.drain();
  } finally {
    // After a refusal, the kernel would otherwise keep the document alive.
    reader.scanner.release();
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
