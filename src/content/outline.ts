// What a browser shows of an element, as a flat list of items: texts, and the starts and ends of
// boxes. Text and Markdown are both written from it, so they agree on what is visible.

import { Kind } from '../../assembly/terms.js';
import type { TextSpan } from '../kernel/text-span.js';
import { Scratch } from '../scratch.js';
import { Blank, type FlatTree } from '../structure/flat-tree.js';
import { BoxRules, Mode } from './box-rules.js';
import { Box } from './boxes.js';
import { italicOf } from './math-italic.js';
import { compose } from './shadow-roots.js';

/** A node makes at most two items, of a box and a node each. */
const WORDS_PER_NODE = 4;
/** An open element: its place, its node, its box, and the mode of its parent. */
const FRAME = 4;

/** A bit for each box that ends a line at both its edges. */
const LINE_EDGES = [Box.Block, Box.Paragraph, Box.Table, Box.Row, Box.Cell, Box.Break].reduce(
  (bits, box) => bits | (1 << box),
  0,
);

const scratch = new Scratch();
const frames: number[] = [];

/** Valid until the next one is made. The root's own start and end are the first and last items. */
export class Outline {
  readonly tree: FlatTree;
  length = 0;
  /** The root lies in a `pre` or the like. */
  readonly isInPreformatted: boolean;
  private readonly words: Int32Array;

  /** `end` is the node after the root's descendants, or any later one. */
  constructor(tree: FlatTree, root: number, end: number, scripting: boolean) {
    this.tree = tree;
    this.words = scratch.take(WORDS_PER_NODE * (end - root));
    const rules = new BoxRules(tree, scripting);
    const outer = root === 0 ? Mode.Flow : modeInside(tree, rules, tree.parent(root));
    this.isInPreformatted = outer === Mode.Preformatted;
    const box = root === 0 ? Box.Block : shownBox(rules, root, outer);
    this.add(box, root);
    if (box >= Box.Replaced) return;
    this.addContent(rules, root, end);
    this.add(box + Box.End, root);
  }

  box(item: number): Box {
    return this.words[2 * item];
  }

  node(item: number): number {
    return this.words[2 * item + 1];
  }

  /** The item that ends the box which starts at `item`. */
  endOf(item: number): number {
    const node = this.node(item);
    let end = item + 1;
    while (this.node(end) !== node) end++;
    return end;
  }

  loadText(item: number, span: TextSpan): void {
    const node = this.node(item);
    if (this.box(item) === Box.Variable && this.isWholeText(node))
      span.set(italicOf(this.tree.text(node)));
    else this.tree.loadText(node, span, this.box(item) === Box.PreservedText);
  }

  /** Neighbouring texts are one node of the DOM. */
  private isWholeText(text: number): boolean {
    const { tree } = this;
    return ![text - 1, text + 1].some(
      (node) =>
        node < tree.count &&
        tree.kind(node) === Kind.Text &&
        tree.parent(node) === tree.parent(text),
    );
  }

  /** Whitespace counts for nothing there. */
  private isAtLineEdge(): boolean {
    return ((LINE_EDGES >> (this.box(this.length - 1) & ~Box.End)) & 1) !== 0;
  }

  private add(box: Box, node: number): void {
    const at = 2 * this.length++;
    this.words[at] = box;
    this.words[at + 1] = node;
  }

  /** A place is a node's number, unless shadow roots change the order. */
  private addContent(rules: BoxRules, root: number, end: number): void {
    const { nodes } = this.tree;
    const composed = compose(this.tree, root, end);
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
      if (this.tree.kind(node) === Kind.Text) {
        if (mode < Mode.Select) this.addText(node, mode);
      } else if (this.tree.isElement(node)) {
        const box = rules.boxOf(node, mode);
        if (box === Box.Contents && rules.inner === mode && mode < Mode.FirstOfSvg) continue;
        if (box > Box.Hidden) this.add(box, node);
        const isEmpty = box === Box.Hidden || box >= Box.Replaced;
        if (mode >= Mode.FirstOfSvg) mode = Mode.Nothing;
        if (isEmpty) {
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
    if (blank === Blank.Unknown || mode !== Mode.Flow) this.add(textBox(mode), text);
    else if (!this.isAtLineEdge()) this.add(blank === Blank.Space ? Box.Space : Box.LineFeed, text);
  }

  private close(frame: number): Mode {
    const box: Box = frames[frame + 2];
    if (box !== Box.Contents) this.add(box + Box.End, frames[frame + 1]);
    return frames[frame + 3];
  }
}

function textBox(mode: Mode): Box {
  if (mode === Mode.Preformatted) return Box.PreservedText;
  return mode === Mode.Identifier ? Box.Variable : Box.Text;
}

function modeInside(tree: FlatTree, rules: BoxRules, node: number): Mode {
  if (node === 0) return Mode.Flow;
  shownBox(rules, node, modeInside(tree, rules, tree.parent(node)));
  return rules.inner;
}

/** For an element that is shown even if it is hidden by default. */
function shownBox(rules: BoxRules, element: number, mode: Mode): Box {
  const box = rules.defaultBox(element, mode);
  if (box !== Box.Hidden) return box;
  rules.inner = mode === Mode.Preformatted ? mode : Mode.Flow;
  return Box.Block;
}
