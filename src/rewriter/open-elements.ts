import type { Budget } from '../budget.js';
import { append } from '../built-ins.js';
import { countBefore } from '../sorted.js';
import { type OpenElement, Within } from './open-element.js';
import type { StartTag } from './start-tag.js';

/** What is kept of an element takes as much memory as so many attributes. */
const ITEMS_PER_TAG = 8;
/** A low `maxItems` still allows any depth that a browser does. */
const FREE_TAGS = 512;
const HELD = `items in open tags, at ${ITEMS_PER_TAG} for a tag and 1 for an attribute`;

/** Charges for a saved tag. `place` counts the tags of its list before it. */
export function holdTag(tag: StartTag, place: number, budget: Budget, sign: 1 | -1): void {
  const { count } = tag.attributes;
  const items = place < FREE_TAGS ? 0 : ITEMS_PER_TAG + count;
  const units = count === 0 ? tag.nameText.length : tag.end - tag.start;
  budget.hold(sign * items, sign * units, HELD);
}

/** The stack of those open elements of which something must be known at their end. */
export class OpenElements {
  top: OpenElement | undefined = undefined;
  /** That of the innermost. */
  within = Within.Nothing;
  private readonly stack: OpenElement[] = [];
  /** So many at the bottom have been through a `</body>`. */
  private endedCount = 0;
  private nextToEnd = -1;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  push(element: OpenElement): void {
    holdTag(element.tag, this.stack.length, this.budget, 1);
    this.within = element.within = this.within | element.effects;
    this.top = element;
    append(this.stack, element);
  }

  pop(): void {
    const { stack } = this;
    holdTag((stack.pop() as OpenElement).tag, stack.length, this.budget, -1);
    this.top = stack.length === 0 ? undefined : stack[stack.length - 1];
    this.within = this.top?.within ?? Within.Nothing;
    if (this.endedCount > stack.length) this.endedCount = stack.length;
  }

  /** For an element that has got its edits after others have opened inside it. */
  spreadEffects(element: OpenElement): void {
    for (const each of [element, ...this.inside(element)]) each.within |= element.effects;
    this.within |= element.effects;
  }

  find(number: number): OpenElement | undefined {
    const element = this.stack[this.placeOf(number)];
    return element?.number === number ? element : undefined;
  }

  inside(element: OpenElement): OpenElement[] {
    const inside = this.stack.slice(this.placeOf(element.number) + 1);
    this.budget.repeat(inside.length, 'passes over misnested elements');
    return inside;
  }

  get isEndingBody(): boolean {
    return this.nextToEnd >= 0;
  }

  /** At `</body>`: whether an element in the body has edits still to be made at its end. */
  hasUnfinished(): boolean {
    return (
      (this.within & Within.Edited) !== 0 &&
      this.stack
        .slice(this.endedCount)
        .some((each) => !each.isEnded && each.hasEditsAtEnd && !each.tag.isOutermost)
    );
  }

  /** At `</body>`: each element in the body that an edit may need to be ended, from the innermost. */
  nextAtEndOfBody(): OpenElement | undefined {
    if ((this.within & Within.Edited) === 0) return undefined;
    if (this.nextToEnd < 0) this.nextToEnd = this.stack.length;
    while (this.nextToEnd > this.endedCount) {
      const element = this.stack[--this.nextToEnd];
      if (!element.isEnded && !element.tag.isOutermost) return element;
    }
    this.endedCount = this.stack.length;
    this.nextToEnd = -1;
    return undefined;
  }

  /** Elements are numbered in the order of their starts. */
  private placeOf(number: number): number {
    return countBefore(this.stack.length, (place) => this.stack[place].number < number);
  }
}
