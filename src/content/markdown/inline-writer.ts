// The content of paragraphs, headings and cells. Spaces, line breaks and the starts and ends of links,
// emphasis and code all wait for the next content, so none is written empty or with a space inside.

import type { Budget } from '../../budget.js';
import type { TextSpan } from '../../kernel/text-span.js';
import { createClasses, Held, LineWriter } from '../line-writer.js';
import { Unit, type UnitBuffer } from '../unit-buffer.js';
import { Autolinks } from './autolinks.js';
import { ODD_SPACES, Sort, sortOf } from './characters.js';
import type { Containers } from './containers.js';
import { Emphasis, type Marker } from './emphasis.js';
import { mayStartSyntax, needsEscape, type Place, SYNTAX } from './escapes.js';
import type { TableWriter } from './table-writer.js';
import type { Target } from './targets.js';

const IN_TEXT = createClasses(SYNTAX + ODD_SPACES);
const IN_CODE = createClasses(`\`|:${ODD_SPACES}`);
const IS_ODD_SPACE = /\s/;
const NO_CODE = -1;

/** After these, a space is enough to keep the lines of a cell apart. */
const ENDS_CLAUSE = /[.,:;!?。、]/;

export type Mark = Marker | Target;

export class InlineWriter extends LineWriter implements Place {
  lineStart = 0;
  isFirstLine = true;
  isInBrackets = false;
  /** For the next block, or zero. */
  headingLevel = 0;
  /** While a cell of it is being written. */
  table: TableWriter | undefined = undefined;

  private readonly containers: Containers;
  private readonly budget: Budget;
  private readonly emphasis: Emphasis;
  private readonly autolinks: Autolinks;
  private isInBlock = false;
  /** What comes before the next content: nothing, a space of some kind, a line feed, or a semicolon. */
  private gap: Unit = Unit.None;
  /** What is open in the page, at most one of each kind, and what is open in the output. */
  marks: readonly Mark[] = [];
  private readonly writtenMarks: Mark[] = [];
  /** So many of `marks` have stayed open since the last content. */
  private keptMarks = 0;
  private hasChanges = true;
  codeDepth = 0;
  /** Where the code span that is being written starts. */
  private codeStart = NO_CODE;
  private hasLeftCode = false;
  private backticks = 0;
  private mostBackticks = 0;

  constructor(out: UnitBuffer, containers: Containers, budget: Budget) {
    super(out, IN_TEXT);
    this.budget = budget;
    this.containers = containers;
    this.emphasis = new Emphasis(out);
    this.autolinks = new Autolinks(out);
  }

  get isInHeading(): boolean {
    return this.headingLevel > 0;
  }

  get isInCell(): boolean {
    return this.table !== undefined;
  }

  get isEmphasized(): boolean {
    return this.emphasis.isOpen;
  }

  /** The last character of the line, unless something waits to be written after it. */
  get lastCharacter(): string {
    const isLast = !this.hasChanges && this.gap === Unit.None && this.held === Held.Nothing;
    return isLast ? String.fromCharCode(this.out.last) : '';
  }

  get isBlockEmpty(): boolean {
    return !this.isInBlock;
  }

  setMarks(marks: readonly Mark[]): void {
    if (marks === this.marks) return;
    let kept = 0;
    while (kept < this.keptMarks && kept < marks.length && marks[kept] === this.marks[kept]) kept++;
    this.keptMarks = kept;
    this.marks = marks;
    this.hasChanges = true;
  }

  /** Writes characters of ours, which get no escape. */
  addSyntax(syntax: string): void {
    this.takeRoom();
    this.endCode();
    if (this.hasChanges) this.startContent();
    else if (this.gap !== Unit.None) this.writeGap();
    this.autolinks.defuseLastWord();
    this.out.write(syntax);
  }

  changeCodeDepth(step: number): void {
    this.codeDepth += step;
    this.hasLeftCode ||= this.codeDepth === 0;
    this.classes = this.codeDepth > 0 ? IN_CODE : IN_TEXT;
    this.hasChanges = true;
  }

  addSpace(): void {
    this.widenGap(Unit.Space);
  }

  /** Two in a row end the paragraph. */
  addBreak(): void {
    this.endLine();
    if (this.isInCell) this.gap = Unit.Semicolon;
    else if (this.isInHeading) this.addSpace();
    else if (this.gap === Unit.LineFeed) this.endBlock();
    else this.gap = Unit.LineFeed;
  }

  /** At most one, however many are asked for. */
  requireBreak(): void {
    if (this.gap === Unit.LineFeed) this.endLine();
    else this.addBreak();
  }

  addImage(description: TextSpan, destination: string): void {
    const { out, codeDepth } = this;
    this.takeRoom();
    if (codeDepth > 0) this.changeCodeDepth(-codeDepth);
    this.hasChanges = true;
    this.startContent();
    const { isInBrackets } = this;
    out.write('![');
    this.isInBrackets = true;
    this.endLine();
    this.addText(description);
    this.endInlineBlock();
    this.gap = Unit.None;
    this.isInBrackets = isInBrackets;
    this.writeDestination(destination);
    if (codeDepth > 0) this.changeCodeDepth(codeDepth);
  }

  endBlock(): void {
    this.endLine();
    this.gap = Unit.None;
    if (!this.isInBlock) return;
    this.endCode();
    this.closeWrittenMarks(0);
    this.emphasis.writeMarkers(this.autolinks.places);
    this.keptMarks = 0;
    this.isInBlock = false;
    this.hasChanges = true;
  }

  protected isPlain(span: TextSpan): boolean {
    return !span.mayHaveSyntax && this.codeDepth === 0;
  }

  protected writeUnit(unit: Unit, span: TextSpan, index: number): boolean {
    const { out } = this;
    const sort = sortOf(unit);
    if (
      sort === Sort.Space ||
      (sort === Sort.Unsure && IS_ODD_SPACE.test(String.fromCharCode(unit)))
    ) {
      this.widenGap(sort === Sort.Space ? unit : Unit.Space);
      return false;
    }
    if (this.hasChanges) this.startContent();
    else if (this.gap !== Unit.None) this.writeGap();
    if (this.codeDepth > 0) return this.writeInCode(unit);
    if (sort === Sort.Punctuation && needsEscape(unit, span, index, this)) {
      this.autolinks.defuseLastWord();
      out.push(Unit.Backslash);
    }
    out.push(unit);
    return !mayStartSyntax(unit, this);
  }

  /** A no-break space or the like is kept only if it is all that lies between two words. */
  private widenGap(space: Unit): void {
    if (this.gap === Unit.None) this.gap = space;
    else if (this.gap !== Unit.LineFeed && this.gap !== Unit.Semicolon) this.gap = Unit.Space;
  }

  /** Writes all that has been waiting for content. */
  private startContent(): void {
    const { marks, writtenMarks, out } = this;
    if (!this.isInBlock) this.startBlock();
    const hasGap = this.gap !== Unit.None;
    let kept = this.keptMarks;
    // Neighbours of one kind are joined, since `**a****b**` is not two of them.
    if (!hasGap) while (kept < marks.length && marks[kept] === writtenMarks[kept]) kept++;
    const isSame = kept === marks.length && kept === writtenMarks.length;
    const opensLink = hasLink(marks, kept);
    const changesLink = opensLink || (this.isInBrackets && hasLink(writtenMarks, kept));
    // Nor can two code spans touch. They become one, without the emphasis that only one of them has.
    if (this.codeStart !== NO_CODE && this.codeDepth > 0 && !hasGap && !changesLink) {
      this.closeWrittenMarks(kept, this.codeStart);
      this.keptMarks = kept;
      this.hasLeftCode = false;
      return;
    }
    if (!isSame || this.hasLeftCode || this.codeDepth === 0) this.endCode();
    if (!hasGap && out.last === Unit.Bang && opensLink) {
      out.length--;
      out.write('\\!');
    }
    this.closeWrittenMarks(kept);
    if (hasGap) this.writeGap();
    else this.autolinks.defuseLastWord();
    for (let index = kept; index < marks.length; index++) this.openWrittenMark(marks[index]);
    this.keptMarks = marks.length;
    this.hasChanges = this.hasLeftCode = false;
  }

  private startBlock(): void {
    const { out } = this;
    if (this.table === undefined) this.containers.startBlock();
    else this.table.startContent();
    if (this.isInHeading) out.write('###### ', 6 - this.headingLevel);
    this.isInBlock = this.isFirstLine = true;
    this.lineStart = out.length;
    this.gap = Unit.None;
    this.autolinks.passOver();
  }

  private writeGap(): void {
    const { out, gap } = this;
    this.gap = Unit.None;
    if (gap === Unit.LineFeed) {
      this.endCode();
      out.write('  ');
      this.containers.startLine();
      this.lineStart = out.length;
      this.isFirstLine = false;
    } else if (gap === Unit.Semicolon) {
      this.endCode();
      out.write(ENDS_CLAUSE.test(String.fromCharCode(out.last)) ? ' ' : '; ');
    } else out.push(gap);
  }

  private openWrittenMark(mark: Mark): void {
    this.writtenMarks.push(mark);
    if (typeof mark === 'string') {
      this.emphasis.open(mark);
    } else {
      this.out.push(Unit.OpenBracket);
      this.isInBrackets = true;
    }
  }

  private closeWrittenMarks(kept: number, end?: number): void {
    while (this.writtenMarks.length > kept) {
      const mark = this.writtenMarks.pop() as Mark;
      if (typeof mark === 'string') {
        this.emphasis.close(end ?? this.out.length);
      } else if (this.isInBrackets) {
        if (mark.uses++ > 0)
          this.budget.repeat(mark.destination.length, 'repeats of links', 'url-too-large');
        this.writeDestination(mark.destination);
        this.isInBrackets = false;
      }
    }
  }

  private writeDestination(destination: string): void {
    const { out } = this;
    out.push(Unit.CloseBracket);
    out.push(Unit.OpenParen);
    out.write(destination);
    out.push(Unit.CloseParen);
    this.autolinks.passOver();
  }

  private writeInCode(unit: Unit): boolean {
    const { out } = this;
    // A paragraph that starts with [`a]: would define a link.
    if (unit === Unit.Colon && out.last === Unit.CloseBracket && this.isInBrackets) {
      this.endCode();
      out.push(unit);
      return false;
    }
    // In a link's text, marked pairs backticks without counting them.
    if (unit === Unit.Backtick && this.isInBrackets) {
      this.endCode();
      out.write('&#96;');
      return false;
    }
    if (this.codeStart === NO_CODE) {
      this.autolinks.defuseLastWord();
      this.codeStart = out.length;
      this.mostBackticks = this.backticks = 0;
    }
    if (unit === Unit.Backtick) {
      this.backticks = out.last === Unit.Backtick ? this.backticks + 1 : 1;
      this.mostBackticks = Math.max(this.mostBackticks, this.backticks);
    }
    if (unit === Unit.Pipe && this.isInCell) out.push(Unit.Backslash);
    out.push(unit);
    return true;
  }

  private endCode(): void {
    const { out, codeStart } = this;
    if (codeStart === NO_CODE) return;
    const fence = '`'.repeat(this.mostBackticks + 1);
    const padding = out.units[codeStart] === Unit.Backtick || out.last === Unit.Backtick ? ' ' : '';
    out.insertAll([codeStart], [fence + padding]);
    out.write(padding + fence);
    this.autolinks.passOver();
    this.codeStart = NO_CODE;
  }
}

function hasLink(marks: readonly Mark[], from: number): boolean {
  for (let index = from; index < marks.length; index++) {
    const mark = marks[index];
    if (typeof mark !== 'string') return true;
  }
  return false;
}
