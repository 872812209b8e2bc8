// The Standard's `innerText`, from an outline.

import { TextSpan } from '../kernel/text-span.js';
import { Box } from './boxes.js';
import { createClasses, Held, LineWriter } from './line-writer.js';
import type { Outline } from './outline.js';
import { Unit, UnitBuffer } from './unit-buffer.js';

const CLASSES = createClasses('');

/** Of the root's content. */
export function writeText(outline: Outline): string {
  const out = UnitBuffer.take();
  const writer = new TextWriter(out);
  for (let item = 1; item < outline.length - 1; item++) writer.add(outline, item);
  return out.finish();
}

class TextWriter extends LineWriter {
  private readonly span = new TextSpan();
  /** Line feeds that come before any further text. Those of neighbouring blocks overlap. */
  private breaks = 0;
  /** The space that is held came before a float, and so before its line feed. */
  private isSpaceEarly = false;
  private followsRow = false;
  private followsCell = false;
  private isAfterTablePart = false;

  constructor(out: UnitBuffer) {
    super(out, CLASSES);
  }

  add(outline: Outline, item: number): void {
    const box = outline.box(item);
    if (box >= Box.End) this.end(box - Box.End);
    else if (box < Box.Space) this.start(box);
    else if (box < Box.Text) this.addBlank(box);
    else {
      outline.loadText(item, this.span);
      if (box === Box.Text) this.addText(this.span);
      else if (box === Box.Lines) this.addLines(this.span);
      else this.addPreserved(this.span);
    }
  }

  addBreak(): void {
    this.separate(Unit.LineFeed);
  }

  protected addSpace(): void {
    if (!this.isSpaceEarly) this.writeBreaks();
    this.out.push(Unit.Space);
    this.isSpaceEarly = false;
  }

  protected isPlain(span: TextSpan): boolean {
    return span.isCollapsed;
  }

  protected writeUnit(unit: Unit): boolean {
    this.writeBreaks();
    this.out.push(unit);
    return true;
  }

  private start(box: Box): void {
    if (box === Box.Block || box === Box.Piece) this.requireBreaks(1);
    else if (box === Box.Paragraph) this.requireBreaks(2);
    else if (box === Box.Replaced || box === Box.Quotation) this.takeRoom();
    else if (box === Box.Break) this.addBreak();
    else if (box === Box.InlineBlock) this.startInlineBlock();
    else if (box === Box.Cell) this.startTablePart(this.followsCell, Unit.Tab);
    else if (box === Box.Row) {
      this.startTablePart(this.followsRow, Unit.LineFeed);
      this.followsCell = false;
    } else if (box === Box.Table) {
      this.requireBreaks(1);
      this.followsRow = false;
    } else if (box === Box.Float) {
      this.isSpaceEarly ||= this.held !== Held.Nothing && this.breaks === 0 && !this.isLineEmpty;
      this.breaks ||= 1;
    }
  }

  private end(box: Box): void {
    if (box === Box.Block || box === Box.Piece || box === Box.Table) this.requireBreaks(1);
    else if (box === Box.Paragraph) this.requireBreaks(2);
    else if (box === Box.InlineBlock) this.endInlineBlock();
    else if (box === Box.Quotation) this.takeRoom();
    else if (box === Box.Row) {
      this.endTablePart();
      this.followsRow = true;
    } else if (box === Box.Cell) {
      this.endTablePart();
      this.followsCell = true;
    }
  }

  /** In XHTML or a fragment, text can stand beside a row or a cell. It gets a line of its own. */
  private startTablePart(followsOne: boolean, separator: Unit): void {
    this.isAfterTablePart = false;
    if (followsOne) this.separate(separator);
    else if (this.out.last !== Unit.LineFeed) this.requireBreaks(1);
    else this.endLine();
  }

  private endTablePart(): void {
    this.endLine();
    this.isAfterTablePart = true;
  }

  private addPreserved({ text, start, end }: TextSpan): void {
    this.takeRoom();
    this.writeBreaks();
    this.out.write(text, start, end);
    this.isLineEmpty = this.out.last === Unit.LineFeed;
  }

  private requireBreaks(count: number): void {
    this.endLine();
    this.isSpaceEarly = false;
    if (count > this.breaks) this.breaks = count;
  }

  private separate(unit: Unit): void {
    this.endLine();
    this.writeUnit(unit);
  }

  private writeBreaks(): void {
    const { out, breaks } = this;
    if (breaks === 0 && !this.isAfterTablePart) return;
    this.isAfterTablePart = false;
    this.breaks = 0;
    this.isSpaceEarly = false;
    if (out.length === 0) return;
    out.push(Unit.LineFeed);
    if (breaks > 1) out.push(Unit.LineFeed);
  }
}
