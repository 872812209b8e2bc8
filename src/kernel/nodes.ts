// The records of all of a document's nodes, in one array. Node zero is the document.

import { Edit, EditWord, FieldWord, Head, type TagFlag, TokenWord } from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import { AttributeView } from './attributes.js';
import type { Batch } from './batch.js';
import { isStartTag } from './records.js';

export interface NodeEdit {
  readonly kind: Edit;
  /** It applies once the nodes below this number have been placed. */
  readonly time: number;
  readonly node: number;
  readonly target: number;
  readonly other: number;
}

const FIRST_CAPACITY = 4096;
/** Arrays up to this many words are kept for the next document. */
const KEPT_CAPACITY = 1024 * 1024;

type Arrays = [words: Int32Array, fields: Int32Array, batchNumbers: Int32Array];

let spare: Arrays | undefined;

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}

function newArrays(): Arrays {
  const array = (): Int32Array => new Int32Array(FIRST_CAPACITY);
  return [array(), array(), array()];
}

export class NodeList {
  count = 1;
  /** Words of fields so far, and of those that copies share with their originals. */
  private fieldWords = 0;
  private sharedWords = 0;
  private words: Int32Array;
  private fields: Int32Array;
  /** For each node, the batch that its positions and fields belong to. */
  private batchNumbers: Int32Array;
  private readonly batches: Batch[] = [];
  private readonly view = new AttributeView();
  private readonly fieldStarts: number[] = [];

  constructor() {
    [this.words, this.fields, this.batchNumbers] = spare ?? newArrays();
    spare = undefined;
  }

  head(node: number): number {
    return this.words[node * TokenWord.Count];
  }

  parent(node: number): number {
    return this.words[node * TokenWord.Count + TokenWord.Node];
  }

  /** With `placeOf`, what the functions that read a batch take. Valid after `seal`. */
  batchOf(node: number): Batch {
    return this.batches[this.batchNumbers[node]];
  }

  placeOf(node: number): number {
    return node * TokenWord.Count;
  }

  /** Of an element's own tag. It is good until the next call. */
  attributesOf(element: number): AttributeView {
    return this.view.show(this.batchOf(element), element * TokenWord.Count);
  }

  start(node: number): number {
    return this.batchOf(node).origin + this.words[node * TokenWord.Count + TokenWord.Start];
  }

  /** For an element, where its end tag ends or where that was implied. */
  end(node: number): number {
    const at = node * TokenWord.Count;
    const { words } = this;
    if ((words[at] & Head.KindMask) === Kind.StartTag) return words[at + TokenWord.Extent];
    return this.batchOf(node).origin + words[at + TokenWord.End];
  }

  /** Of its own token. */
  lengthOf(node: number): number {
    const at = node * TokenWord.Count;
    return this.words[at + TokenWord.End] - this.words[at + TokenWord.Start];
  }

  /** The first node from `from` on with this known name, in any namespace, or else `end`. */
  find(name: Name, from: number, end: number): number {
    const { words } = this;
    let node = from;
    while (node < end && words[node * TokenWord.Count] >> Head.NameShift !== name) node++;
    return node;
  }

  /** Like `find`, for any name whose byte in `names` is not zero. */
  findAny(names: Uint8Array, from: number, end: number): number {
    const { words } = this;
    let node = from;
    while (node < end && names[words[node * TokenWord.Count] >> Head.NameShift] === 0) node++;
    return node;
  }

  /** Copies in an annotated batch of nodes. */
  append(batch: Batch): void {
    const fields = batch.usedFields();
    const { count, fieldWords } = this;
    this.makeRoom(count + batch.length / TokenWord.Count);
    this.words.set(batch.words.subarray(0, batch.length), count * TokenWord.Count);
    this.batchNumbers.fill(this.batches.length, count, this.count);
    this.fieldWords += fields.length;
    this.fields = withRoom(this.fields, this.fieldWords);
    this.fields.set(fields, fieldWords);
    this.batches.push(batch.withoutRecords());
    this.fieldStarts.push(fieldWords);
  }

  /** Makes the edits that change no order, and adds the others to `rest`. */
  applyEdits(edits: Int32Array, rest: NodeEdit[]): void {
    const { words, batchNumbers } = this;
    for (let at = 0; at < edits.length; at += EditWord.Count) {
      const kind: Edit = edits[at];
      const node = edits[at + EditWord.Node];
      const target = edits[at + EditWord.Target];
      const place = node * TokenWord.Count;
      if (kind === Edit.End) {
        words[place + TokenWord.Extent] = target;
      } else if (kind === Edit.Copy) {
        const from = target * TokenWord.Count;
        for (let word = TokenWord.Start; word <= TokenWord.To; word++)
          words[place + word] = words[from + word];
        batchNumbers[node] = batchNumbers[target];
        this.sharedWords += this.fieldWordsOf(node);
      } else {
        rest.push({
          kind,
          time: edits[at + EditWord.Time],
          node,
          target,
          other: edits[at + EditWord.Other],
        });
      }
    }
  }

  /** Nodes and attributes, with those of copies. */
  get items(): number {
    return this.count - 1 + (this.fieldWords + this.sharedWords) / FieldWord.Count;
  }

  private fieldWordsOf(node: number): number {
    const at = node * TokenWord.Count;
    if (!isStartTag(this.words[at])) return 0;
    return (this.words[at + TokenWord.To] - this.words[at + TokenWord.From]) >> 2;
  }

  /** No more batches come. Their strings can be read from here on. */
  seal(): void {
    for (let index = 0; index < this.batches.length; index++) {
      const batch = this.batches[index];
      batch.words = this.words;
      batch.fields = this.fields.subarray(this.fieldStarts[index]);
    }
  }

  /** Adds a node like this one, and returns it. `seal` must follow. */
  clone(node: number): number {
    const clone = this.count;
    this.makeRoom(clone + 1);
    const { words } = this;
    for (let word = 0; word < TokenWord.Count; word++) {
      words[clone * TokenWord.Count + word] = words[node * TokenWord.Count + word];
    }
    this.batchNumbers[clone] = this.batchNumbers[node];
    this.sharedWords += this.fieldWordsOf(node);
    return clone;
  }

  /** The record stays, as `Kind.None`, which stands for nothing. */
  erase(node: number): void {
    this.words[node * TokenWord.Count] = Kind.None;
  }

  addFlag(node: number, flag: TagFlag): void {
    this.words[node * TokenWord.Count] |= flag;
  }

  /** From `first` up to `count`, node `n` becomes what `order[n]` was, with `parents[n]` as its parent. */
  reorder(first: number, count: number, order: Int32Array, parents: Int32Array): void {
    const { words, batchNumbers } = this;
    const oldWords = words.slice(first * TokenWord.Count, this.count * TokenWord.Count);
    const oldNumbers = batchNumbers.slice(first, this.count);
    for (let node = first; node < count; node++) {
      const old = order[node] - first;
      const at = node * TokenWord.Count;
      for (let word = 0; word < TokenWord.Count; word++)
        words[at + word] = oldWords[old * TokenWord.Count + word];
      words[at + TokenWord.Node] = parents[node];
      batchNumbers[node] = oldNumbers[old];
    }
    this.count = count;
  }

  /** Moves into arrays of its own, at their exact sizes, so that it can be kept. */
  keep(): void {
    const words = this.words.slice(0, this.count * TokenWord.Count);
    const fields = this.fields.slice(0, this.fieldWords);
    const batchNumbers = this.batchNumbers.slice(0, this.count);
    this.recycle();
    this.words = words;
    this.fields = fields;
    this.batchNumbers = batchNumbers;
    this.seal();
  }

  /** Its arrays go to the next document. */
  recycle(): void {
    const { words, fields, batchNumbers } = this;
    if (Math.max(words.length, fields.length) <= KEPT_CAPACITY)
      spare = [words, fields, batchNumbers];
  }

  private makeRoom(count: number): void {
    this.count = count;
    this.words = withRoom(this.words, count * TokenWord.Count);
    this.batchNumbers = withRoom(this.batchNumbers, count);
  }
}
