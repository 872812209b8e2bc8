// Answers `:contains`. One pass over an element's texts decides it for all of its descendants too,
// and joins no string: an element has the phrase if, at its end, the latest match began inside it.

import { Kind } from '../../assembly/terms.js';
import { unitAt } from '../built-ins.js';
import type { Phrase } from '../selectors/types.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { slicesOf } from '../text/slices.js';
import { NodeTable } from './node-table.js';
import { Answer } from './relations.js';
import { isInside, isTemplate, NONE } from './walk.js';

/** Knuth, Morris and Pratt's search, which can go on from one text to the next: `<b>Pri</b>ce`. */
class PhraseFinder {
  /** How many units have been read. */
  offset = 0;
  latestStart = -1;
  private readonly phrase: string;
  /** By the length of a partial match: the longest shorter one that ends in the same place. */
  private readonly fallbacks: Int32Array;
  private matched = 0;

  constructor(phrase: string) {
    this.phrase = phrase;
    this.fallbacks = new Int32Array(phrase.length + 1);
    for (let at = 1; at < phrase.length; at++)
      this.fallbacks[at + 1] = this.extend(this.fallbacks[at], unitAt(phrase, at));
  }

  read(text: string): void {
    const { phrase, offset } = this;
    let { matched } = this;
    for (let at = 0; at < text.length; at++) {
      if (matched === 0) at = text.indexOf(phrase[0], at);
      if (at < 0) break;
      matched = this.extend(matched, unitAt(text, at));
      if (matched < phrase.length) continue;
      this.latestStart = offset + at + 1 - matched;
      matched = this.fallbacks[matched];
    }
    this.matched = matched;
    this.offset += text.length;
  }

  private extend(matched: number, unit: number): number {
    for (let length = matched; ; length = this.fallbacks[length]) {
      if (unitAt(this.phrase, length) === unit) return length + 1;
      if (length === 0) return 0;
    }
  }
}

/** A capital sigma has two small forms, and which it gets depends on where its text is cut. */
function foldCase(text: string): string {
  return text.toLowerCase().replaceAll('ς', 'σ');
}

export class PhraseAnswers {
  private readonly tree: FlatTree;
  private readonly phrase: Phrase;
  private readonly finder: PhraseFinder;
  private readonly known: NodeTable;
  private nodesRead = 0;

  constructor(tree: FlatTree, phrase: Phrase) {
    this.tree = tree;
    this.phrase = phrase;
    this.finder = new PhraseFinder(phrase.ignoresCase ? foldCase(phrase.text) : phrase.text);
    this.known = new NodeTable(tree.count, Uint8Array);
  }

  isRelated(element: number): boolean {
    if (this.phrase.text === '') return true;
    if (this.known.get(element) === Answer.Unknown) this.decide(this.worthReading(element));
    return this.known.get(element) === Answer.Yes;
  }

  /**
   * A question about one element reads only that. But `closest` would then read the same texts again
   * for each ancestor, so once a page's worth has been read, all the rest is decided at once.
   */
  private worthReading(element: number): number {
    const { tree } = this;
    if (this.finder.offset <= tree.length && this.nodesRead <= tree.count) return element;
    let top = element;
    while (tree.parent(top) !== NONE && !isTemplate(tree, tree.parent(top))) top = tree.parent(top);
    return top;
  }

  /** Returns the first node after the element. The tree has a bounded depth, so it may recurse. */
  private decide(element: number): number {
    const { tree, finder } = this;
    const start = finder.offset;
    let node = isTemplate(tree, element) ? tree.after(element) : element + 1;
    for (; isInside(tree, node, element); this.nodesRead++) {
      if (tree.kind(node) === Kind.Text) this.read(tree.text(node));
      node = tree.isElement(node) ? this.decide(node) : node + 1;
    }
    this.known.set(element, finder.latestStart >= start ? Answer.Yes : Answer.No);
    return node;
  }

  private read(text: string): void {
    if (!this.phrase.ignoresCase) this.finder.read(text);
    else for (const slice of slicesOf(text)) this.finder.read(foldCase(slice));
  }
}
