// Markdown from an outline: what each element stands for.

import { Name } from '../../../assembly/names.js';
import { Trait } from '../../../assembly/traits.js';
import type { Budget } from '../../budget.js';
import { TRAITS } from '../../kernel/element-traits.js';
import { TextSpan } from '../../kernel/text-span.js';
import type { Resolver } from '../../resolve/resolve.js';
import { IS_PREFORMATTED } from '../box-rules.js';
import { Box, CODE, EMPHASIS, nameSet, STRONG } from '../boxes.js';
import type { Outline } from '../outline.js';
import { UnitBuffer } from '../unit-buffer.js';
import { writeCodeBlock } from './code-blocks.js';
import { type Container, Containers, List } from './containers.js';
import { InlineWriter } from './inline-writer.js';
import { TableWriter } from './table-writer.js';
import { findGrid } from './tables.js';
import { type Target, Targets } from './targets.js';

const IS_CODE = nameSet(CODE);
const IS_EMPHASIS = nameSet(EMPHASIS);
const IS_STRONG = nameSet(STRONG);
const IS_LIST = nameSet('dir menu ol ul');
/** The blocks that Markdown has a form for. */
const HAS_FORM = IS_LIST.map(
  (isList, name) =>
    isList |
    Number(name === Name.Li || name === Name.Blockquote || (TRAITS[name] & Trait.Heading) !== 0),
);

/** What the end of a block with a form of its own goes back to. */
interface Surroundings {
  readonly container: Container;
  readonly list: List;
  readonly headingLevel: number;
  readonly table: TableWriter | undefined;
}

/** What the end of a phrase undoes: nothing, emphasis, code, or a link with the one around it. */
type Phrase = 'plain' | 'emphasis' | 'code' | 'link' | Target;

export function writeMarkdown(
  outline: Outline,
  resolve: Resolver | undefined,
  budget: Budget,
): string {
  return new MarkdownWriter(outline, resolve, budget).write();
}

class MarkdownWriter {
  private readonly outline: Outline;
  private readonly out = UnitBuffer.take();
  private readonly span = new TextSpan();
  private readonly containers = new Containers(this.out);
  private readonly targets: Targets;
  private readonly inline: InlineWriter;
  private readonly outer: Surroundings[] = [];
  private readonly phrases: Phrase[] = [];
  /** Items outside any list share this one. */
  private list = new List(false, 1);
  /** None in a table that is for layout. */
  private table: TableWriter | undefined = undefined;

  constructor(outline: Outline, resolve: Resolver | undefined, budget: Budget) {
    this.outline = outline;
    this.targets = new Targets(outline.tree, resolve);
    this.inline = new InlineWriter(this.out, this.containers, budget);
  }

  write(): string {
    const { outline, inline, span, out } = this;
    let item = outline.isInPreformatted && outline.length > 1 ? this.writeCode(0) + 1 : 0;
    for (; item < outline.length; item++) {
      const box = outline.box(item);
      if (box >= Box.End) {
        this.end(box - Box.End, outline.node(item));
      } else if (box >= Box.Text) {
        outline.loadText(item, span);
        inline.addText(span);
      } else if (box >= Box.Space) {
        inline.addBlank(box);
      } else if (box === Box.Block && IS_PREFORMATTED[outline.tree.name(outline.node(item))]) {
        item = this.writeCode(item);
      } else this.start(box, outline.node(item), item);
    }
    inline.endBlock();
    return out.finish();
  }

  private start(box: Box, element: number, item: number): void {
    const { inline } = this;
    const name = this.outline.tree.name(element);
    if (box === Box.Block) this.startBlock(element, name);
    else if (box === Box.Phrase) this.phrases.push(this.startPhrase(element, name));
    else if (box === Box.Replaced || box === Box.Float) this.addReplaced(box, element, name);
    else if (box === Box.Break) inline.addBreak();
    else if (box === Box.InlineBlock) inline.startInlineBlock();
    else if (box === Box.Table) this.startTable(item);
    else this.separate(box, name);
    if (box === Box.Cell) inline.table = this.table;
  }

  private end(box: Box, element: number): void {
    const { inline } = this;
    const name = this.outline.tree.name(element);
    if (box === Box.Phrase) this.endPhrase(this.phrases.pop() as Phrase);
    else if (box === Box.InlineBlock) inline.endInlineBlock();
    else if (box === Box.Table || (box === Box.Block && HAS_FORM[name] && !inline.isInCell))
      this.leave();
    else if (box === Box.Row && this.table !== undefined) this.table.endRow();
    else if (box === Box.Cell && this.table !== undefined) {
      inline.endBlock();
      inline.table = undefined;
      this.table.endCell();
    } else this.separate(box, name);
  }

  /** At either edge of a box that has no form of its own. */
  private separate(box: Box, name: Name): void {
    const { inline } = this;
    if (box === Box.Contents) return;
    if (box === Box.Quotation) inline.takeRoom();
    else if (box === Box.Piece && (name === Name.Option || name === Name.Optgroup))
      inline.requireBreak();
    else if (box === Box.Piece || inline.isInCell || inline.isInHeading) {
      inline.endLine();
      inline.addSpace();
    } else inline.endBlock();
  }

  private startBlock(element: number, name: Name): void {
    const { inline, containers, out } = this;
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
  }

  private startList(element: number, name: Name): void {
    const { containers } = this;
    const { tree } = this.outline;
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

  private numberIn(element: number, name: Name, otherwise: number): number {
    const number = Number.parseInt(this.outline.tree.attribute(element, name) ?? '', 10);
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
    const last = this.outline.endOf(first);
    this.inline.endBlock();
    writeCodeBlock(this.outline, first, last, this.containers, this.out);
    return last;
  }

  private startPhrase(element: number, name: Name): Phrase {
    const { inline } = this;
    if (name === Name.A) {
      const target = this.targets.ofLink(element);
      return target === undefined ? 'plain' : (inline.openLink(target) ?? 'link');
    }
    if (IS_CODE[name]) {
      inline.changeCodeDepth(1);
      return 'code';
    }
    const marker = IS_STRONG[name] ? '**' : IS_EMPHASIS[name] ? '*' : '~~';
    return inline.openEmphasis(marker) ? 'emphasis' : 'plain';
  }

  private endPhrase(phrase: Phrase): void {
    if (phrase === 'link' || phrase === 'emphasis') this.inline.closeMark();
    else if (phrase === 'code') this.inline.changeCodeDepth(-1);
    else if (phrase !== 'plain') this.inline.openLink(phrase);
  }

  private addReplaced(box: Box, element: number, name: Name): void {
    const { inline, span } = this;
    if (box === Box.Float) inline.addSpace();
    else inline.takeRoom();
    if (name !== Name.Img) return;
    const destination = this.targets.ofImage(element);
    span.set(this.outline.tree.attribute(element, Name.Alt) ?? '');
    if (destination === '' && span.end === 0) return;
    inline.addImage(span, destination);
    if (box === Box.Float) inline.addSpace();
  }
}
