// Markdown from an outline: the walk over it, and what each block stands for.

import { Name } from '../../../assembly/names.js';
import { Trait } from '../../../assembly/traits.js';
import type { Budget } from '../../budget.js';
import { TRAITS } from '../../kernel/element-traits.js';
import { TextSpan } from '../../kernel/text-span.js';
import { firstChild } from '../../page/walk.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { IS_PREFORMATTED } from '../box-rules.js';
import { Box, nameSet } from '../boxes.js';
import type { Outline } from '../outline.js';
import { UnitBuffer } from '../unit-buffer.js';
import { codeOf, innerElementOf, isGutter, writeFence } from './code-blocks.js';
import { CodeLanguages } from './code-languages.js';
import { type Container, Containers, List } from './containers.js';
import { type Formula, Formulas } from './formulas.js';
import { InlineWriter } from './inline-writer.js';
import { Phrases } from './phrases.js';
import { TableWriter } from './table-writer.js';
import { findGrid } from './tables.js';
import type { Targets } from './targets.js';

/** MediaWiki's link for editing, beside each heading. */
const EDIT_LINK = 'mw-editsection';

const IS_LIST = nameSet('dir menu ol ul');
/** The blocks that Markdown has a form for. */
const HAS_FORM = IS_LIST.map(
  (isList, name) =>
    isList |
    Number(name === Name.Li || name === Name.Blockquote || (TRAITS[name] & Trait.Heading) !== 0),
);
/** Two of these side by side are two things, whether or not a space lies between. */
const IS_CONTROL = nameSet('button label');

/** What the end of a block with a form of its own goes back to. */
interface Surroundings {
  readonly container: Container;
  readonly list: List;
  readonly headingLevel: number;
  readonly table: TableWriter | undefined;
}

export function writeMarkdown(outline: Outline, targets: Targets, budget: Budget): string {
  return new MarkdownWriter(outline, targets, budget).write();
}

class MarkdownWriter {
  private readonly outline: Outline;
  private readonly tree: FlatTree;
  private readonly out = UnitBuffer.take();
  private readonly span = new TextSpan();
  private readonly containers = new Containers(this.out);
  private readonly inline: InlineWriter;
  private readonly phrases: Phrases;
  private readonly hasLinks: boolean;
  private formulas: Formulas | undefined = undefined;
  private languages: CodeLanguages | undefined = undefined;
  private readonly outer: Surroundings[] = [];
  /** Items outside any list share this one. */
  private list = new List(false, 1);
  /** None in a table that is for layout. */
  private table: TableWriter | undefined = undefined;

  constructor(outline: Outline, targets: Targets, budget: Budget) {
    this.outline = outline;
    this.tree = outline.tree;
    this.inline = new InlineWriter(this.out, this.containers, budget);
    this.phrases = new Phrases(outline, this.inline, targets);
    this.hasLinks = targets.hasLinks;
  }

  write(): string {
    const { outline } = this;
    let item =
      outline.length > 1 && this.isInCodeBlock(outline.node(0)) ? this.writeCode(0) + 1 : 0;
    for (; item < outline.length; item++) {
      const box = outline.box(item);
      if (box >= Box.End) this.end(box - Box.End, outline.node(item));
      else if (box >= Box.Text) this.addText(box, item);
      else if (box >= Box.Space) this.inline.addBlank(box);
      else if (!this.start(box, item)) item = outline.endOf(item);
    }
    this.inline.endBlock();
    return this.out.finish();
  }

  private isInCodeBlock(element: number): boolean {
    for (let node = this.tree.parent(element); node > 0; node = this.tree.parent(node))
      if (IS_PREFORMATTED[this.tree.name(node)]) return true;
    return false;
  }

  private addText(box: Box, item: number): void {
    this.outline.loadText(item, this.span);
    if (box === Box.Text) this.inline.addText(this.span);
    else this.inline.addLines(this.span, box === Box.PreservedText);
  }

  /** Returns false if the box has been dealt with whole. */
  private start(box: Box, item: number): boolean {
    const { tree } = this;
    const element = this.outline.node(item);
    if (tree.isPlain(element) || element === 0) return this.startByName(box, item, element);
    const isPartOfTable = box >= Box.Table && box <= Box.Cell;
    const classes = (!isPartOfTable && tree.attribute(element, Name.Class)) || '';
    this.formulas ??= new Formulas(tree);
    const formula =
      box === Box.Formula ? this.formulas.ofScript(element) : this.formulas.of(element, classes);
    if (formula !== undefined) this.addFormula(formula, box === Box.Block || box === Box.Paragraph);
    if (formula !== undefined || classes === EDIT_LINK || !this.startByName(box, item, element))
      return false;
    if (box < Box.Replaced) this.phrases.applyStyle(element);
    return true;
  }

  private startByName(box: Box, item: number, element: number): boolean {
    const { inline } = this;
    const name = this.tree.name(element);
    if (box === Box.Block) return this.startBlock(item, element, name);
    if (IS_CONTROL[name] || (name === Name.A && !this.hasLinks)) this.keepFromNeighbour(item, name);
    if (box === Box.Phrase) return this.phrases.start(item, element, name);
    if (box === Box.Replaced || box === Box.Float) this.addReplaced(box, element, name);
    else if (box === Box.Break) inline.addBreak();
    else if (box === Box.InlineBlock) inline.startInlineBlock();
    else if (box === Box.Table) this.startTable(item);
    else if (box === Box.Cell && this.table === undefined && isGutter(this.outline, item))
      return false;
    else this.separate(box, name);
    if (box === Box.Cell) inline.table = this.table;
    return true;
  }

  private end(box: Box, element: number): void {
    const { inline } = this;
    if (element === this.phrases.awaited) this.phrases.end();
    if (box === Box.Phrase) return;
    const name = this.tree.name(element);
    if (box === Box.InlineBlock) inline.endInlineBlock();
    else if (box === Box.Table || (box === Box.Block && HAS_FORM[name] && !inline.isInCell)) {
      if (name === Name.Li) this.endItem(element);
      this.leave();
    } else if (box === Box.Row && this.table !== undefined) this.table.endRow();
    else if (box === Box.Cell && this.table !== undefined) {
      inline.endBlock();
      inline.table = undefined;
      this.table.endCell();
    } else this.separate(box, name);
  }

  private keepFromNeighbour(item: number, name: Name): void {
    const { outline } = this;
    if (
      item > 0 &&
      outline.box(item - 1) >= Box.End &&
      this.tree.name(outline.node(item - 1)) === name
    )
      this.inline.addSpace();
  }

  /** At either edge of a box that has no form of its own. */
  private separate(box: Box, name: Name): void {
    const { inline } = this;
    if (box === Box.Contents) return;
    if (box === Box.Quotation) inline.takeRoom();
    else if (box === Box.Piece && (name === Name.Option || name === Name.Optgroup))
      inline.requireBreak();
    else if (inline.isInCell && box !== Box.Piece) inline.addBreak();
    else if (box === Box.Piece || inline.isInHeading) {
      inline.endLine();
      inline.addSpace();
    } else inline.endBlock();
  }

  private startBlock(item: number, element: number, name: Name): boolean {
    const { inline, containers, out } = this;
    if (IS_PREFORMATTED[name]) {
      this.writeCode(item);
      return false;
    }
    if (name === Name.Hr && !inline.isInCell) {
      inline.endBlock();
      containers.startBlock();
      // After a bullet, dashes would make the whole line a rule.
      out.write(containers.current.depth === 0 ? '---' : '___');
    } else if (!HAS_FORM[name] || inline.isInCell) {
      this.separate(Box.Block, name);
    } else {
      this.enter();
      if (name === Name.Li) this.startItem(element);
      else if (name === Name.Blockquote) containers.enter(undefined);
      else if (IS_LIST[name]) this.startList(element, name);
      else inline.headingLevel = name - Name.H1 + 1;
    }
    return true;
  }

  private startList(element: number, name: Name): void {
    const { containers, tree } = this;
    const { lastItem } = this.list;
    // A list that is a child of a list is indented like one in the item before it.
    const isInList = IS_LIST[tree.name(tree.parent(element))] !== 0;
    if (isInList && lastItem?.parent === containers.current && containers.wasLastIn(lastItem))
      containers.current = lastItem;
    const isOrdered = name === Name.Ol;
    this.list = new List(isOrdered, isOrdered ? this.numberIn(element, Name.Start, 1) : 1);
  }

  private startItem(element: number): void {
    const { list } = this;
    if (list.isOrdered) list.next = this.numberIn(element, Name.Value, list.next);
    this.containers.enter(list);
  }

  /** One that had only an icon is left out, unless its number counts. */
  private endItem(element: number): void {
    const { containers, tree } = this;
    if (!this.inline.isBlockEmpty || !containers.isEmptyItem) return;
    if (this.list.isOrdered || firstChild(tree, element) === 0) containers.writeEmptyItem();
  }

  private numberIn(element: number, name: Name, otherwise: number): number {
    const number = Number.parseInt(this.tree.attribute(element, name) ?? '', 10);
    return Number.isNaN(number) ? otherwise : number;
  }

  private startTable(item: number): void {
    this.enter();
    const grid = findGrid(this.outline, item);
    this.table = grid && new TableWriter(this.out, this.containers, grid);
  }

  private enter(): void {
    const { inline, list, table } = this;
    inline.endBlock();
    this.outer.push({
      container: this.containers.current,
      list,
      headingLevel: inline.headingLevel,
      table,
    });
    inline.headingLevel = 0;
  }

  private leave(): void {
    const { container, list, headingLevel, table } = this.outer.pop() as Surroundings;
    this.inline.endBlock();
    this.inline.headingLevel = headingLevel;
    this.containers.current = container;
    this.list = list;
    this.table = table;
  }

  /** Returns the item that ends it. */
  private writeCode(first: number): number {
    const { outline, inline } = this;
    const last = outline.endOf(first);
    const code = codeOf(outline, first, last);
    if (inline.isInCell) {
      inline.addBreak();
      this.phrases.addCode(code);
      inline.addBreak();
    } else {
      inline.endBlock();
      this.languages ??= new CodeLanguages(this.tree);
      writeFence(
        code,
        this.languages.of(innerElementOf(outline, first)),
        this.containers,
        this.out,
      );
    }
    return last;
  }

  private addFormula({ text, isTex, isBlock }: Formula, isInBlock: boolean): void {
    const { inline, phrases } = this;
    const isApart = isBlock || isInBlock;
    if (isApart) this.separate(Box.Block, Name.Math);
    if (!isTex || text === '') phrases.addText(text);
    else if (isApart && !inline.isInCell && !inline.isInHeading)
      writeFence(text, 'math', this.containers, this.out);
    else phrases.addTex(text);
    if (isApart) this.separate(Box.Block, Name.Math);
  }

  private addReplaced(box: Box, element: number, name: Name): void {
    const { inline } = this;
    if (box === Box.Float) inline.addSpace();
    else inline.takeRoom();
    if (name === Name.Input) this.addCheckbox(element);
    else this.phrases.addReplaced(element, name);
    if (box === Box.Float) inline.addSpace();
  }

  /** One that starts an item makes it a task. */
  private addCheckbox(input: number): void {
    const { tree, inline, containers } = this;
    const startsItem =
      inline.isBlockEmpty && containers.isEmptyItem && !inline.isInCell && !inline.isInHeading;
    if (!startsItem || tree.attribute(input, Name.Type)?.toLowerCase() !== 'checkbox') return;
    const { marks } = inline;
    inline.setMarks([]);
    inline.addSyntax(tree.attribute(input, Name.Checked) === undefined ? '[ ]' : '[x]');
    inline.setMarks(marks);
    inline.addSpace();
  }
}
