// Answers the selectors' questions about a start tag, from what was noted at the tags before it.
//
// An open element that may pass a step has a row of cells, one for each step and counter. A cell holds
// the answer for the element's next child. Other elements have no row, and leave a gap.

import { Name } from '../../assembly/names.js';
import type { Namespace } from '../../assembly/terms.js';
import type { Budget } from '../budget.js';
import type { Settings } from '../input/options.js';
import { lookUpXmlName } from '../kernel/names.js';
import {
  type Counter,
  NO_VALUE_NEEDED,
  Relation,
  type SelectorName,
  type Step,
  type Subject,
} from '../selectors/types.js';
import { StringMap } from '../text/string-map.js';
import { countsAll, type Part, type Program, type Rule } from './program.js';
import type { StartTag } from './start-tag.js';

const FIRST_ROWS = 16;
/** A low `maxItems` still allows any depth that a browser does. */
const FREE_ROWS = 512;
/** So many cells count as one item. */
const CELLS_PER_ITEM = 16;

/** Where an element stands. */
export interface Place {
  readonly number: number;
  readonly depth: number;
  /** How many elements come before it in its parent. */
  readonly index: number;
  readonly clues: number;
}

export class Matcher implements Subject {
  isQuirks: boolean;
  readonly isXhtml: boolean;
  readonly keepsPrefixes = true;
  private readonly isFragment: boolean;
  private readonly program: Program;
  private readonly budget: Budget;
  private cells: Int32Array;
  /** By row: the number and the depth of its element. The first is the document's. */
  private readonly numbers = [0];
  private readonly depths = [-1];
  /** By row: the counts of children, by column and type. */
  private readonly typeCounts: (StringMap<number> | undefined)[] = [];
  private top = 0;

  // The element in hand, the nearest row above it, and the rule that is asking.
  private tag!: StartTag;
  private tagName = Name.Unknown;
  private depth = 0;
  private index = 0;
  private row = 0;
  private rule!: Rule;

  constructor(program: Program, settings: Settings, budget: Budget) {
    this.program = program;
    this.budget = budget;
    this.cells = new Int32Array(FIRST_ROWS * program.width);
    this.isXhtml = settings.isXhtml;
    this.isFragment = settings.contextName !== '';
    this.isQuirks = !settings.isXhtml && !this.isFragment;
  }

  /** For a new element, or for a late tag of one that is open. */
  turnTo(tag: StartTag, { depth, index }: Place): void {
    this.tag = tag;
    this.tagName = tag.name;
    this.depth = depth;
    this.index = index;
    this.row = this.top;
    while (this.depths[this.row] >= depth) this.row--;
  }

  matches(rule: Rule): boolean {
    this.rule = rule;
    if (rule.selector.test(this, 0)) return true;
    if (!this.tag.isImageTag) return false;
    this.tagName = Name.Image;
    const matchesAsWritten = rule.selector.test(this, 0);
    this.tagName = Name.Img;
    return matchesAsWritten;
  }

  /** Notes the element in hand, once its matches are known. Returns whether `leave` must follow. */
  enter({ number, clues }: Place, isImplied: boolean): boolean {
    const { parts, width, cluesOfParts } = this.program;
    if ((clues & cluesOfParts) === 0 && (!isImplied || width === 0)) return false;
    if ((this.top + 2) * width > this.cells.length) this.grow();
    const { cells } = this;
    const above = this.row * width;
    // `table > tr` steps over a `tbody` that the source leaves out.
    const handsOnParent = isImplied && this.tagName === Name.Tbody && !this.hasGap;
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index];
      const relation = part.step?.relation;
      const isKept =
        relation === Relation.Ancestor ||
        relation === Relation.EarlierSibling ||
        (relation === Relation.Parent && handsOnParent);
      const passes =
        (isKept && cells[above + part.column] !== 0) ||
        ((clues & part.clues) !== 0 && this.passes(part));
      cells[above + width + part.column] = Number(passes);
    }
    if (this.program.looksAtSiblings) for (const part of parts) this.tellSiblings(part);
    this.numbers[++this.top] = number;
    this.depths[this.top] = this.depth;
    return true;
  }

  /** The attributes of a late tag count for what follows in its element, as in `a<body class=b>`. */
  reenter(): void {
    const { parts, width } = this.program;
    for (const part of parts) {
      const relation = part.step?.relation ?? Relation.PreviousSibling;
      if (relation > Relation.Ancestor || !this.passes(part)) continue;
      const last = relation === Relation.Parent ? this.row + 1 : this.top;
      for (let row = this.row + 1; row <= last; row++) this.cells[row * width + part.column] = 1;
    }
  }

  leave(number: number): void {
    if (this.numbers[this.top] !== number) return;
    if (this.top < this.typeCounts.length) {
      this.budget.letGo(this.typeCounts[this.top]?.size ?? 0, 0);
      this.typeCounts.length = this.top;
    }
    this.top--;
  }

  name(): Name {
    return this.tagName;
  }

  namespace(): Namespace {
    return this.tag.namespace;
  }

  isSpelled(_: number, wanted: SelectorName): boolean {
    return this.tag.nameText === (this.isXhtml ? wanted.written : wanted.text);
  }

  attribute(_: number, name: SelectorName, shortest: number): string | undefined {
    const { tag } = this;
    const index = tag.attributes.find(this.isXhtml ? lookUpXmlName(name.written) : name);
    if (index < 0) return undefined;
    return shortest === NO_VALUE_NEEDED ? '' : tag.valueAt(index);
  }

  isRelated(_: number, step: Step): boolean {
    if (step.relation === Relation.Parent && this.hasGap) return false;
    return this.cells[this.row * this.program.width + this.rule.column + step.index] !== 0;
  }

  position(_: number, counter: Counter): number {
    if (countsAll(counter)) return this.index;
    const column = this.rule.column + this.rule.selector.steps.length + counter.index;
    if (!counter.isOfType) return this.cells[this.row * this.program.width + column];
    return this.typeCounts[this.row]?.get(this.typeKey(column)) ?? 0;
  }

  /** Of the states, a start tag decides only that of the root. */
  hasState(): boolean {
    return this.depth === 0 && !this.isFragment;
  }

  /** A `<meta>` that says comes after the root's tag, which is where it would be asked for. */
  defaultLanguage(): string {
    return '';
  }

  /** The nearest row is not the parent's. */
  private get hasGap(): boolean {
    return this.depths[this.row] + 1 !== this.depth;
  }

  private passes({ rule, step, counter }: Part): boolean {
    this.rule = rule;
    return (step?.test ?? counter?.test)?.(this, 0) ?? true;
  }

  /** Moves a result that concerns siblings to the parent's row. */
  private tellSiblings({ column, step, counter }: Part): void {
    const { cells, row } = this;
    const cell = row * this.program.width + column;
    const own = cell + this.program.width;
    if (step !== undefined && step.relation < Relation.PreviousSibling) return;
    cells[cell] = cells[own] + (counter === undefined ? 0 : cells[cell]);
    cells[own] = 0;
    if (!counter?.isOfType) return;
    this.typeCounts[row] ??= new StringMap();
    const count = this.typeCounts[row].get(this.typeKey(column)) ?? 0;
    this.typeCounts[row].set(this.typeKey(column), count + 1);
    if (count === 0) this.budget.hold(1, 0, 'kinds of sibling');
  }

  private typeKey(column: number): string {
    return `${column} ${this.tag.namespace} ${this.tag.nameText}`;
  }

  private grow(): void {
    const { cells } = this;
    if (this.top > FREE_ROWS)
      this.budget.check(cells.length / CELLS_PER_ITEM, 'open elements, once for each selector');
    this.cells = new Int32Array(2 * cells.length);
    this.cells.set(cells);
  }
}
