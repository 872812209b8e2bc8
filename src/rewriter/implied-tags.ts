// The tags that a browser implies and the source leaves out.
//
// They stay out of the output until an edit needs them. Removing the second item of `<li>a<li>b`, or
// writing before it, takes away what ended the first, so `</li>` is written there. In the same way new
// content must not be drawn into a formatting element that waits to be copied: that one is ended, and
// its next copy is written out.

import { TagFlag, TextMode } from '../../assembly/layout.js';
import { TaglexError } from '../errors.js';
import { NAMES } from '../kernel/names.js';
import { asEndTag, hasFlag, isStartTag, nameOf } from '../kernel/records.js';
import { isMarker, isOutermost } from './element-kinds.js';
import { CopyAllowance, Load } from './load.js';
import { NoahsArk } from './noahs-ark.js';
import type { Listed, OpenElement } from './open-element.js';
import type { OpenElements } from './open-elements.js';
import type { Output } from './output.js';
import { escapeInvalid } from './syntax.js';

interface ImpliedTag {
  readonly head: number;
  readonly name: string;
  /** An end has none unless more than its name had to be known. */
  readonly element: OpenElement | undefined;
}

function isCopy({ head, element }: ImpliedTag): boolean {
  return isStartTag(head) && element?.listed !== undefined;
}

/** The listed elements that were open before these tags, and end among them. */
function endingAmong(tags: ImpliedTag[]): Set<Listed | undefined> {
  const ending = new Set<Listed | undefined>();
  for (let index = tags.length - 1; index >= 0; index--) {
    const { head, element } = tags[index];
    if (isStartTag(head)) ending.delete(element?.listed);
    else ending.add(element?.listed);
  }
  return ending;
}

function cannotEnd(name: string): TaglexError {
  return new TaglexError(
    'unserializable-token',
    `No HTML spells this edit after four or more unclosed ${name} elements that are alike`,
  );
}

export class ImpliedTags {
  /** The input has a doctype or a tag of `html`, `head` or `body`, so it is no mere snippet. */
  isDocument = false;
  readonly copies: CopyAllowance;
  readonly ark: NoahsArk;
  private readonly open: OpenElements;
  private readonly output: Output;
  private readonly load: Load;
  /** Those that stand at `position` and have not been written. */
  private pending: ImpliedTag[] = [];
  private position = -1;
  private readonly bySlot = new Map<number, Listed>();
  /** What a browser that reads the output would copy, the innermost first. */
  private readonly waiting: Listed[] = [];
  /** How many markers are open. */
  depth = 0;

  constructor(output: Output, open: OpenElements, maxItems: number) {
    this.load = new Load(maxItems);
    this.copies = new CopyAllowance(maxItems);
    this.ark = new NoahsArk(this.copies);
    this.open = open;
    this.output = output;
  }

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  note(position: number, head: number, element: OpenElement | undefined): void {
    if (this.output.dropDepth > 0) return;
    if (position !== this.position) this.pending = [];
    this.position = position;
    const name = element?.edits?.endName ?? element?.tag.newName ?? element?.tag.name;
    this.pending.push({ head, element, name: name ?? NAMES[nameOf(head)] });
  }

  /**
   * Cuts the output where all that was implied so far has happened. A snippet does not gain `head` or
   * `body` unless one of the outermost elements `isEdited`.
   */
  cutAt(position: number, isEdited = false): void {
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
    const outermost = tags.findLastIndex(({ head }) => isStartTag(head) && isOutermost(head));
    const first = this.isDocument || isEdited ? Math.max(outermost, 0) : outermost + 1;
    for (let index = first; index < tags.length; index++) this.write(tags[index]);
  }

  countMarker(head: number): void {
    if (!isMarker(head)) return;
    if (isStartTag(head)) {
      this.depth++;
      return;
    }
    while (this.hasWaitingHere()) this.popWaiting();
    this.depth--;
  }

  /** A formatting element has ended without its end tag. If it `waits`, it is not open any more. */
  list(element: OpenElement, position: number, waits: boolean): void {
    const { tag, edits } = element;
    tag.save();
    element.listed ??= {
      tag,
      written: tag,
      isLost: false,
      isWaiting: false,
      position,
      depth: 0,
    };
    const { listed } = element;
    const earlier = this.bySlot.get(element.slot);
    if (earlier !== undefined) this.load.remove(earlier.tag);
    this.load.add(listed.tag);
    this.bySlot.set(element.slot, listed);
    listed.isLost = this.output.dropDepth > 0 || element.isClosed || edits?.dropsStart === true;
    if (listed.isLost || !waits) return;
    listed.isWaiting = true;
    listed.position = position;
    listed.depth = this.depth;
    this.waiting.push(listed);
  }

  listedAt(slot: number): Listed | undefined {
    return this.bySlot.get(slot);
  }

  /** It is open again. A browser has dropped any that are still before it. */
  reopen(listed: Listed): void {
    while (listed.isWaiting) this.popWaiting();
  }

  /** Returns whether a browser that reads the output has forgotten it already. */
  forget(slot: number, start: number, end: number): boolean {
    const listed = this.bySlot.get(slot);
    if (listed === undefined) return false;
    this.bySlot.delete(slot);
    this.load.remove(listed.tag);
    // It is a new link that makes a browser forget the last, so what goes before that must do the same.
    if (start === end && listed.isWaiting && !listed.isLost && listed.position !== start)
      this.note(start, asEndTag(listed.tag.head), undefined);
    listed.isWaiting = false;
    while (this.waiting.at(-1)?.isWaiting === false) this.waiting.pop();
    return listed.isLost;
  }

  private hasWaitingHere(): boolean {
    return this.waiting.length > 0 && this.waiting[this.waiting.length - 1].depth >= this.depth;
  }

  private popWaiting(): void {
    (this.waiting.pop() as Listed).isWaiting = false;
  }

  /** No end tag reaches a waiting element from inside a cell or raw text. Returns the other tags. */
  private writeShieldingEnds(tags: ImpliedTag[]): ImpliedTag[] {
    if (this.waiting.length === 0) return tags;
    let count = tags.findLastIndex(({ head }) => !isStartTag(head) && isMarker(head)) + 1;
    if (count === 0 && tags.length > 0 && !isStartTag(tags[0].head))
      count = Number(this.output.mode !== TextMode.Data);
    for (let index = 0; index < count; index++) this.write(tags[index]);
    return tags.slice(count);
  }

  /** An end tag makes a browser forget one. Those that end among `tags` get theirs there. */
  private endWaiting(position: number, tags: ImpliedTag[]): void {
    if (this.waiting.length === 0 && !tags.some(isCopy)) return;
    const ending = endingAmong(tags);
    const end = (listed: Listed | undefined): void => {
      if (
        listed === undefined ||
        listed.isLost ||
        (listed.position === position && ending.has(listed))
      )
        return;
      if (this.wouldEndUnlisted(listed, position, tags)) throw cannotEnd(listed.tag.name);
      this.output.write(`</${listed.tag.name}>`);
      listed.isLost = true;
    };
    for (; this.hasWaitingHere(); this.popWaiting()) {
      const listed = this.waiting[this.waiting.length - 1];
      if (listed.isWaiting) end(listed);
    }
    for (const { head, element } of tags) if (isStartTag(head)) end(element?.listed);
  }

  /** A browser gives an end tag to the current element first, if that one is off its list. */
  private wouldEndUnlisted(listed: Listed, position: number, tags: ImpliedTag[]): boolean {
    if (this.ark.outermostUnlisted(listed.tag.head) === undefined) return false;
    if (tags.length > 0 && !isStartTag(tags[0].head)) return false;
    const current = this.open.innermostBefore(position);
    return (
      current?.isUnlisted === true && !current.isAltered && current.tag.name === listed.tag.name
    );
  }

  private write({ head, name, element }: ImpliedTag): void {
    const { output } = this;
    const listed = element?.listed;
    if (listed !== undefined) listed.isLost = !isStartTag(head);
    if (isStartTag(head)) {
      if (listed !== undefined) this.copies.spend(listed.tag, this.position);
      output.writeTag((element as OpenElement).tag);
      return;
    }
    // A form in a table ends at once, but its end tag would part it from its controls.
    if (hasFlag(head, TagFlag.InTable)) return;
    output.leave(this.position);
    output.write(`</${name}>`, escapeInvalid);
    if (element !== undefined) element.isClosed = true;
  }
}
