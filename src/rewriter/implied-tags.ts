// The tags that a browser implies and the source leaves out.
//
// They stay out of the output until an edit needs them. Removing the second item of `<li>a<li>b`, or
// writing before it, takes away what ended the first, so `</li>` is written there. In the same way new
// content must not be drawn into a formatting element that waits to be copied: in `<p><b></p><hr>`,
// text before the `hr` comes after a `</b>`, and the next copy of the `b` is written out.

import { Name } from '../../assembly/names.js';
import { TextMode } from '../../assembly/terms.js';
import type { Budget } from '../budget.js';
import { EndTag, type OpenElement, type Unclosed } from './open-element.js';
import { holdTag } from './open-elements.js';
import type { Output } from './output.js';
import type { StartTag } from './start-tag.js';
import { escapeInvalid } from './syntax.js';

export const COPIES = 'copies of unclosed elements';

/** Inside these, the formatting elements of the outside are not copied. */
// biome-ignore format: a list of names
const MARKERS = new Set([
  Name.Td, Name.Th, Name.Caption, Name.Applet, Name.Marquee, Name.Object, Name.Template,
]);

interface ImpliedTag {
  readonly isStart: boolean;
  readonly tag: StartTag;
  /** There is none for the end tag that makes a browser forget an unclosed element. */
  readonly element: OpenElement | undefined;
}

function isMarker(tag: StartTag): boolean {
  return MARKERS.has(tag.name) && tag.is(tag.name);
}

/** The unclosed elements that were open before these tags, and end among them. */
function endingAmong(tags: ImpliedTag[]): Set<Unclosed | undefined> {
  const ending = new Set<Unclosed | undefined>();
  for (const { isStart, element } of tags.toReversed()) {
    if (isStart) ending.delete(element?.unclosed);
    else ending.add(element?.unclosed);
  }
  return ending;
}

export class ImpliedTags {
  /** The input has a doctype or a tag of `html`, `head` or `body`, so it is no mere snippet. */
  isDocument = false;
  private readonly output: Output;
  private readonly budget: Budget;
  /** Those that stand at `position` and have not been written. */
  private pending: ImpliedTag[] = [];
  private position = -1;
  private readonly bySlot: (Unclosed | undefined)[] = [];
  /** What a browser that reads the output would copy, the innermost first. */
  private readonly waiting: Unclosed[] = [];
  /** Rises and falls with the markers, for as long as anything waits. */
  private depth = 0;

  constructor(output: Output, budget: Budget) {
    this.output = output;
    this.budget = budget;
  }

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  note(position: number, isStart: boolean, tag: StartTag, element?: OpenElement): void {
    if (this.output.dropDepth > 0) return;
    if (position !== this.position) this.pending = [];
    this.position = position;
    this.pending.push({ isStart, tag, element });
  }

  /** Cuts the output where all that was implied so far has happened. A snippet gains no `body`. */
  cutAt(position: number): void {
    const { output } = this;
    if (output.dropDepth > 0) return;
    output.cutAt(position);
    const hasPending = position === this.position && this.pending.length > 0;
    if (!hasPending && this.waiting.length === 0) return;
    let tags = hasPending ? this.pending : [];
    this.pending = [];
    if (output.mode === TextMode.Plaintext) return;
    tags = this.writeShieldingEnds(tags);
    if (output.mode === TextMode.Data) this.endWaiting(position, tags);
    // The start tag of each implies those before it.
    const outermost = tags.findLastIndex(({ isStart, tag }) => isStart && tag.isOutermost);
    const first = this.isDocument ? Math.max(outermost, 0) : outermost + 1;
    for (let index = first; index < tags.length; index++) this.write(tags[index]);
  }

  /** Only if the tag that stands there has ended foreign content. */
  cutAfterForeign(position: number): void {
    if (position === this.position && this.pending.some(({ tag }) => tag.isForeign))
      this.cutAt(position);
  }

  /** At the start or the end of an HTML element. */
  countMarker(name: Name, step: 1 | -1): void {
    if (this.waiting.length === 0 || !MARKERS.has(name)) return;
    while (step < 0 && this.hasWaitingHere()) this.popWaiting();
    this.depth += step;
  }

  /** A formatting element has ended without its end tag. If it `waits`, it is not open any more. */
  leaveUnclosed(element: OpenElement, position: number, waits: boolean): void {
    const { tag, slot } = element;
    const isRemoved = element.edits?.dropsStart === true;
    element.unclosed ??= { tag, isRemoved, isLost: false, isWaiting: false, position, depth: 0 };
    const { unclosed } = element;
    this.setSlot(slot, unclosed);
    unclosed.isLost = this.output.dropDepth > 0 || element.endTag === EndTag.Written || isRemoved;
    if (unclosed.isLost || !waits) return;
    unclosed.isWaiting = true;
    unclosed.position = position;
    unclosed.depth = this.depth;
    this.waiting.push(unclosed);
  }

  unclosedAt(slot: number): Unclosed | undefined {
    return this.bySlot[slot];
  }

  /** In `<p><b><i></p>x`, reopening `i` first reopens `b`, so neither waits any more. */
  reopen(unclosed: Unclosed): void {
    while (unclosed.isWaiting) this.popWaiting();
  }

  /** Returns whether a browser that reads the output has forgotten it already. */
  forget(slot: number, start: number, end: number): boolean {
    const unclosed = this.bySlot[slot];
    if (unclosed === undefined) return false;
    this.setSlot(slot, undefined);
    // It is a new link that makes a browser forget the last, so what goes before that must do the same.
    if (start === end && unclosed.isWaiting && !unclosed.isLost && unclosed.position !== start)
      this.note(start, false, unclosed.tag);
    unclosed.isWaiting = false;
    while (this.waiting.at(-1)?.isWaiting === false) this.waiting.pop();
    return unclosed.isLost;
  }

  private setSlot(slot: number, unclosed: Unclosed | undefined): void {
    const earlier = this.bySlot[slot];
    if (earlier === unclosed) return;
    if (earlier !== undefined) holdTag(earlier.tag, slot, this.budget, -1);
    if (unclosed !== undefined) holdTag(unclosed.tag, slot, this.budget, 1);
    this.bySlot[slot] = unclosed;
  }

  private hasWaitingHere(): boolean {
    return this.waiting.length > 0 && this.waiting[this.waiting.length - 1].depth >= this.depth;
  }

  private popWaiting(): void {
    (this.waiting.pop() as Unclosed).isWaiting = false;
  }

  /** No end tag reaches a waiting element from inside a cell or raw text. Returns the other tags. */
  private writeShieldingEnds(tags: ImpliedTag[]): ImpliedTag[] {
    if (this.waiting.length === 0) return tags;
    let count = tags.findLastIndex(({ isStart, tag }) => !isStart && isMarker(tag)) + 1;
    if (count === 0 && tags[0]?.isStart === false)
      count = Number(this.output.mode !== TextMode.Data);
    for (let index = 0; index < count; index++) this.write(tags[index]);
    return tags.slice(count);
  }

  /** An end tag makes a browser forget one. Those that end among `tags` get theirs there. */
  private endWaiting(position: number, tags: ImpliedTag[]): void {
    const ending = endingAmong(tags);
    const end = (unclosed: Unclosed | undefined): void => {
      if (unclosed === undefined || unclosed.isLost) return;
      if (unclosed.position === position && ending.has(unclosed)) return;
      this.output.write(`</${unclosed.tag.shownName}>`);
      unclosed.isLost = true;
    };
    for (; this.hasWaitingHere(); this.popWaiting()) {
      const unclosed = this.waiting[this.waiting.length - 1];
      if (unclosed.isWaiting) end(unclosed);
    }
    for (const { isStart, element } of tags) if (isStart) end(element?.unclosed);
  }

  private write({ isStart, tag, element }: ImpliedTag): void {
    const { output } = this;
    const unclosed = element?.unclosed;
    if (unclosed !== undefined) unclosed.isLost = !isStart;
    output.isDisturbed = true;
    if (isStart) {
      this.budget.repeat(tag.end - tag.start, COPIES);
      output.writeTag(tag);
      return;
    }
    output.leave(this.position);
    output.write(`</${element?.edits?.endName ?? tag.newName ?? tag.nameText}>`, escapeInvalid);
    if (element !== undefined) element.endTag = EndTag.Written;
  }
}
