import { append } from '../built-ins.js';
import { nameOf } from '../kernel/records.js';
import type { Edits } from './content.js';
import { isOutermost, shieldsFromTags } from './element-kinds.js';
import { Load } from './load.js';
import type { OpenElement } from './open-element.js';
import { isFollowed } from './program.js';

/** The stack of those open elements of which something must be known at their end. */
export class OpenElements {
  /** How many have edits or are inside one that has. Meanwhile every event is looked at. */
  editedCount = 0;
  /** How many inside the body have edits to make at their end. */
  unfinishedCount = 0;
  /** How many are `isOutlasting`, and how many have `baresTags`. */
  outlastingCount = 0;
  baringCount = 0;
  private readonly stack: OpenElement[] = [];
  /** So many at the bottom have tags that outlast the batch, and have been through a `</body>`. */
  private savedCount = 0;
  private endedCount = 0;
  private nextToEnd = -1;
  private askedPosition = -1;
  private innermost: OpenElement | undefined = undefined;
  private readonly load: Load;

  constructor(maxItems: number) {
    this.load = new Load(maxItems);
  }

  get top(): OpenElement | undefined {
    const { stack } = this;
    return stack.length === 0 ? undefined : stack[stack.length - 1];
  }

  /** It is not kept if nothing depends on it. */
  offer(element: OpenElement): void {
    const { head } = element.tag;
    element.isInEdit = element.edits !== undefined || this.editedCount > 0;
    element.outlastingBelow = this.outlastingCount;
    if (this.editedCount > 0) element.mustEnd = this.top?.endsAllInside === true;
    if (element.edits !== undefined) this.countEdits(element, element.edits);
    if (element.isInEdit) {
      this.editedCount++;
      element.isUnfinished = element.hasEditsAtEnd && !isOutermost(head);
      if (element.isUnfinished) this.unfinishedCount++;
    }
    if (!element.isInEdit && !element.holdsRules && !isFollowed(nameOf(head))) return;
    this.load.add(element.tag);
    append(this.stack, element);
  }

  pop(): void {
    const { stack } = this;
    const { tag, isInEdit, isOutlasting, baresTags } = stack.pop() as OpenElement;
    this.load.remove(tag);
    if (isInEdit) this.editedCount--;
    if (isOutlasting) this.outlastingCount--;
    if (baresTags) this.baringCount--;
    if (this.endedCount > stack.length) this.endedCount = stack.length;
    if (this.savedCount > stack.length) this.savedCount = stack.length;
  }

  markBaring(element: OpenElement): void {
    if (!element.baresTags) this.baringCount++;
    element.baresTags = true;
  }

  finish(element: OpenElement): void {
    if (element.isUnfinished) this.unfinishedCount--;
    element.isUnfinished = false;
  }

  find(number: number): OpenElement | undefined {
    const element = this.stack[this.placeOf(number)];
    return element?.number === number ? element : undefined;
  }

  /** Of those that have not ended. One edit may ask for each of many waiting elements. */
  innermostBefore(position: number): OpenElement | undefined {
    if (position !== this.askedPosition)
      this.innermost = this.stack.findLast(({ isEnded, tag }) => !isEnded && tag.start < position);
    this.askedPosition = position;
    return this.innermost;
  }

  inside(element: OpenElement): OpenElement[] {
    return this.stack.slice(this.placeOf(element.number) + 1);
  }

  /** Reads what is needed of the tags before their batch, or their source, is gone. */
  save(): void {
    const { stack } = this;
    while (this.savedCount < stack.length) stack[this.savedCount++].tag.save();
  }

  /** At `</body>`: each element in the body that an edit may need to be ended, from the innermost. */
  nextAtEndOfBody(): OpenElement | undefined {
    if (this.editedCount === 0) return undefined;
    if (this.nextToEnd < 0) this.nextToEnd = this.stack.length;
    while (this.nextToEnd > this.endedCount) {
      const element = this.stack[--this.nextToEnd];
      if (!element.isEnded && !isOutermost(element.tag.head)) return element;
    }
    this.endedCount = this.stack.length;
    this.nextToEnd = -1;
    return undefined;
  }

  private countEdits(element: OpenElement, edits: Edits): void {
    const { head, newName } = element.tag;
    element.isOutlasting = edits.dropsEnd || edits.after.length > 0;
    if (element.isOutlasting) this.outlastingCount++;
    if ((edits.dropsStart || newName !== undefined) && shieldsFromTags(head))
      this.markBaring(element);
  }

  /** Elements are numbered in the order of their starts. */
  private placeOf(number: number): number {
    const { stack } = this;
    let low = 0;
    for (let high = stack.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (stack[middle].number < number) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
