// What a browser shows of an element, as a flat list of items: texts, and the starts and ends of
// boxes. Text and Markdown are both written from it, so they agree on what is visible.

import { Kind } from '../../assembly/terms.js';
import { sliceOf } from '../built-ins.js';
import { TextSpan } from '../kernel/text-span.js';
import { Scratch } from '../scratch.js';
import { Blank, type FlatTree } from '../structure/flat-tree.js';
import { BoxRules, Mode } from './box-rules.js';
import { Box } from './boxes.js';
import { type Composition, compose } from './composition.js';

/** A node makes at most two items, of a box and a node each. */
const WORDS_PER_NODE = 4;
/** An open element: its place, its node, its box, and the mode of its parent. */
const FRAME = 4;
/** By mode. */
const TEXT_BOXES = [Box.Text, Box.Lines, Box.PreservedText, Box.Text, Box.Text];

/** A bit for each box that ends a line at both its edges. */
const LINE_EDGES = [Box.Block, Box.Paragraph, Box.Table, Box.Row, Box.Cell, Box.Break].reduce(
  (bits, box) => bits | (1 << box),
  0,
);

const scratch = new Scratch();
const frames: number[] = [];

export interface OutlineSettings {
  readonly scripting: boolean;
  /** Which of the elements without a box of their own, such as `span`, are listed as phrases. */
  readonly isListed: ((element: number) => boolean) | undefined;
  readonly isExcluded: ((element: number) => boolean) | undefined;
}

/** Valid until the next one is made. The root's own start and end are the first and last items. */
export class Outline {
  readonly tree: FlatTree;
  length = 0;
  private readonly words: Int32Array;

  /** `end` is the node after the root's descendants, or any later one. */
  constructor(tree: FlatTree, root: number, end: number, settings: OutlineSettings) {
    const composed = compose(tree, root, end);
    this.tree = tree;
    this.words = scratch.take(WORDS_PER_NODE * (composed?.nodes.length ?? end - root));
    const rules = new BoxRules(tree, settings.scripting);
    const box =
      root === 0 ? Box.Block : rules.shownBox(root, modeInside(tree, rules, tree.parent(root)));
    this.add(box === Box.Contents ? Box.Phrase : box, root);
    if (box >= Box.Replaced) return;
    this.addContent(rules, settings, composed, root, end);
    this.add(this.box(0) + Box.End, root);
  }

  box(item: number): Box {
    return this.words[2 * item];
  }

  node(item: number): number {
    return this.words[2 * item + 1];
  }

  /** The item that ends the box which starts at `item`, or that item if the box has no content. */
  endOf(item: number): number {
    if (this.box(item) >= Box.Replaced) return item;
    const node = this.node(item);
    let end = item + 1;
    while (this.node(end) !== node) end++;
    return end;
  }

  loadText(item: number, span: TextSpan): void {
    this.tree.loadText(this.node(item), span, this.box(item) > Box.Text);
  }

  /** The text in a box, with whitespace that may be collapsed. Undefined if it holds more than so many items, or a block. */
  shortText(item: number, mostItems: number): string | undefined {
    const node = this.node(item);
    const span = new TextSpan();
    let text = '';
    for (let next = item + 1; this.node(next) !== node; next++) {
      const box = this.box(next) & ~Box.End;
      if (next - item > mostItems || (box > Box.Phrase && box < Box.Break)) return undefined;
      if (box < Box.Space) continue;
      if (box >= Box.Text) this.loadText(next, span);
      text += box >= Box.Text ? sliceOf(span.text, span.start, span.end) : ' ';
    }
    return text;
  }

  /** Drops the items whose number is not zero. Each box must go with its end. */
  remove(isDropped: Int32Array): void {
    const { length } = this;
    this.length = 0;
    for (let item = 0; item < length; item++)
      if (isDropped[item] === 0) this.add(this.box(item), this.node(item));
  }

  private add(box: Box, node: number): void {
    const at = 2 * this.length++;
    this.words[at] = box;
    this.words[at + 1] = node;
  }

  /** A place is a node's number, unless the composition changes the order. */
  private addContent(
    rules: BoxRules,
    { isListed, isExcluded }: OutlineSettings,
    composed: Composition | undefined,
    root: number,
    end: number,
  ): void {
    const { tree } = this;
    const { nodes } = tree;
    const first = composed === undefined ? root : 0;
    const limit = composed === undefined ? end : composed.nodes.length;
    let mode = rules.inner;
    let open = first;
    let top = 0;
    let skipped = limit;
    for (let place = first + 1; place < limit; place++) {
      const parent = composed === undefined ? nodes.parent(place) : composed.parents[place];
      if (parent >= skipped) continue;
      if (parent < first) break;
      skipped = limit;
      while (open > parent) {
        top -= FRAME;
        open = frames[top];
        mode = this.close(top);
      }
      const node = composed === undefined ? place : composed.nodes[place];
      if (tree.kind(node) === Kind.Text) {
        if (mode < Mode.Select) this.addText(node, mode);
      } else if (tree.isElement(node)) {
        let box = isExcluded?.(node) ? Box.Hidden : rules.boxOf(node, mode);
        if (box === Box.Contents) {
          if (mode < Mode.Option && isListed?.(node)) box = Box.Phrase;
          else if (rules.inner === mode && mode < Mode.FirstOfSvg) continue;
        }
        if (box > Box.Hidden) this.add(box, node);
        if (mode >= Mode.FirstOfSvg) mode = Mode.Nothing;
        if (box === Box.Hidden || box >= Box.Replaced) {
          skipped = place;
          continue;
        }
        frames[top] = open;
        frames[top + 1] = node;
        frames[top + 2] = box;
        frames[top + 3] = mode;
        top += FRAME;
        open = place;
        mode = rules.inner;
      }
    }
    for (top -= FRAME; top >= 0; top -= FRAME) this.close(top);
  }

  private addText(text: number, mode: Mode): void {
    const blank = this.tree.blank(text);
    if (blank === Blank.Unknown || mode !== Mode.Flow) this.add(TEXT_BOXES[mode], text);
    else if (!this.isAtLineEdge()) this.add(blank === Blank.Space ? Box.Space : Box.LineFeed, text);
  }

  /** Whitespace counts for nothing there. */
  private isAtLineEdge(): boolean {
    return ((LINE_EDGES >> (this.box(this.length - 1) & ~Box.End)) & 1) !== 0;
  }

  private close(frame: number): Mode {
    const box: Box = frames[frame + 2];
    if (box !== Box.Contents) this.add(box + Box.End, frames[frame + 1]);
    return frames[frame + 3];
  }
}

function modeInside(tree: FlatTree, rules: BoxRules, node: number): Mode {
  if (node === 0) return Mode.Flow;
  rules.shownBox(node, modeInside(tree, rules, tree.parent(node)));
  return rules.inner;
}
