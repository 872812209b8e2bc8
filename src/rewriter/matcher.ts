// Answers the selectors' questions about a start tag, from what was noted at the tags before it.
//
// Each open element has a row of cells, one for each step and counter. A cell holds the answer for the
// element's next child.

import type { Namespace } from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import { tooManyItems } from '../errors.js';
import type { Settings } from '../input/options.js';
import { nameOf } from '../kernel/records.js';
import {
  type Counter,
  NO_VALUE_NEEDED,
  Relation,
  type SelectorName,
  type Step,
  type Subject,
  type Test,
} from '../selectors/types.js';
import { namespaceOf } from '../structure/foreign-names.js';
import { StringMap } from '../text/string-map.js';
import type { Program, Rule } from './program.js';
import type { StartTag } from './start-tag.js';

const FIRST_ROWS = 8;
/** A low `maxItems` still allows any depth that a browser does. */
const FREE_ROWS = 512;
/** So many cells count as one item toward `maxItems`. */
const CELLS_PER_ITEM = 16;

export class Matcher implements Subject {
  isQuirks: boolean;
  readonly isXhtml: boolean;
  private readonly settings: Settings;
  private readonly rules: readonly Rule[];
  /** By rule: where its counters start in a row. Its steps follow them. */
  private readonly columns: number[] = [];
  private readonly width: number;
  private cells: Int32Array;
  /** By depth: the counts of children, by column and type. */
  private readonly typeCounts: (StringMap<number> | undefined)[] = [];
  private typeCountsHeld = 0;
  /** By name and column: the step's test has failed on the name alone, and so always will. */
  private readonly failures: Uint8Array[];
  private askedMore = false;
  private depth = 0;
  private tag!: StartTag;
  /** The cells of the rule that is asking, in the parent's row. */
  private counters = 0;
  private steps = 0;

  constructor({ rules, stepFailures }: Program, settings: Settings) {
    this.failures = stepFailures;
    let width = 0;
    for (const { selector } of rules) {
      this.columns.push(width);
      width += selector.counters.length + selector.steps.length;
    }
    this.width = width;
    this.cells = new Int32Array(FIRST_ROWS * width);
    this.rules = rules.filter(({ selector }) => selector.needsStructure);
    this.settings = settings;
    this.isXhtml = settings.isXhtml;
    this.isQuirks = !settings.isXhtml && settings.contextName === '';
  }

  matches(rule: Rule, tag: StartTag): boolean {
    this.tag = tag;
    this.turnTo(rule);
    return rule.selector.test(this, 0);
  }

  /** Notes an element, once its matches are known. Each needs a `leave`. */
  enter(tag: StartTag): void {
    const { rules, width } = this;
    this.tag = tag;
    if ((this.depth + 2) * width > this.cells.length) this.grow();
    this.failures[this.name()] ??= new Uint8Array(width);
    const failures = this.failures[this.name()];
    for (let index = 0; index < rules.length; index++) {
      const rule = rules[index];
      this.turnTo(rule);
      this.testParts(rule, failures);
      if (rule.looksAtSiblings) this.tellSiblings(rule);
    }
    this.depth++;
  }

  leave(): void {
    const { typeCounts, depth } = this;
    if (depth < typeCounts.length) {
      this.typeCountsHeld -= typeCounts[depth]?.size ?? 0;
      typeCounts.length = depth;
    }
    this.depth--;
  }

  name(): Name {
    return nameOf(this.tag.head);
  }

  namespace(): Namespace {
    this.askedMore = true;
    return namespaceOf(this.tag.head);
  }

  isSpelled(_: number, wanted: SelectorName): boolean {
    this.askedMore = true;
    const { name } = this.tag;
    return this.isXhtml
      ? name.slice(name.indexOf(':') + 1) === wanted.written
      : name === wanted.text;
  }

  attribute(_: number, name: SelectorName, shortest: number): string | undefined {
    this.askedMore = true;
    const { tag } = this;
    const place = tag.find(this.isXhtml ? name.written : name.text);
    if (place < 0) return undefined;
    return shortest === NO_VALUE_NEEDED ? '' : tag.valueAt(place);
  }

  isRelated(_: number, step: Step): boolean {
    this.askedMore = true;
    return this.cells[this.steps + step.index] !== 0;
  }

  position(_: number, counter: Counter): number {
    this.askedMore = true;
    if (!counter.isOfType) return this.cells[this.counters + counter.index];
    return this.typeCounts[this.depth]?.get(this.typeKey(counter)) ?? 0;
  }

  /** Of the states, a start tag decides only that of the root. */
  hasState(): boolean {
    this.askedMore = true;
    return this.depth === 0 && this.settings.contextName === '';
  }

  /** A `<meta>` that says comes after the root's tag, which is where it would be asked for. */
  defaultLanguage(): string {
    return '';
  }

  private turnTo(rule: Rule): void {
    this.counters = this.depth * this.width + this.columns[rule.index];
    this.steps = this.counters + rule.selector.counters.length;
  }

  /** Puts each result in the element's own row. */
  private testParts({ selector: { counters, steps } }: Rule, failures: Uint8Array): void {
    const { cells, width } = this;
    for (let index = 0; index < counters.length; index++) {
      cells[this.counters + width + index] = Number(counters[index].test?.(this, 0) ?? true);
    }
    for (let index = 0; index < steps.length; index++) {
      const { relation, test } = steps[index];
      const cell = this.steps + index;
      const isKept = relation === Relation.Ancestor || relation === Relation.EarlierSibling;
      const column = cell - this.depth * width;
      const passes =
        (isKept && cells[cell] !== 0) ||
        (failures[column] === 0 && this.passes(test, failures, column));
      cells[cell + width] = passes ? 1 : 0;
    }
  }

  private passes(test: Test, failures: Uint8Array, column: number): boolean {
    this.askedMore = false;
    if (test(this, 0)) return true;
    if (!this.askedMore) failures[column] = 1;
    return false;
  }

  /** Moves the results that concern siblings to the parent's row. */
  private tellSiblings({ selector: { counters, steps } }: Rule): void {
    const { cells, width } = this;
    for (let index = 0; index < counters.length; index++) {
      const cell = this.counters + index;
      if (counters[index].isOfType) this.countType(counters[index]);
      cells[cell] += cells[cell + width];
      cells[cell + width] = 0;
    }
    for (let index = 0; index < steps.length; index++) {
      if (steps[index].relation < Relation.PreviousSibling) continue;
      const cell = this.steps + index;
      cells[cell] = cells[cell + width];
      cells[cell + width] = 0;
    }
  }

  private typeKey(counter: Counter): string {
    return `${this.counters + counter.index} ${this.namespace()} ${this.tag.name}`;
  }

  private countType(counter: Counter): void {
    this.typeCounts[this.depth] ??= new StringMap();
    const counts = this.typeCounts[this.depth] as StringMap<number>;
    const count = this.position(0, counter);
    counts.set(this.typeKey(counter), count + 1);
    const { maxItems } = this.settings;
    if (count === 0 && ++this.typeCountsHeld > maxItems)
      throw tooManyItems('kinds of sibling', maxItems);
  }

  private grow(): void {
    const { cells } = this;
    const { maxItems } = this.settings;
    if (this.depth > FREE_ROWS && cells.length > maxItems * CELLS_PER_ITEM) {
      throw tooManyItems('open elements, counted once for each selector', maxItems);
    }
    this.cells = new Int32Array(2 * cells.length);
    this.cells.set(cells);
  }
}
