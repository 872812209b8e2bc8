// Turns the kernel's events into calls of a program's handlers.

import { Kind, TagFlag, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import type { Reader } from '../input/reader.js';
import type { Batch } from '../kernel/batch.js';
import { detach } from '../kernel/excerpt.js';
import { createWants, eventsJob, type Job } from '../kernel/jobs.js';
import { NAMES } from '../kernel/names.js';
import {
  readBetweenBrackets,
  readData,
  readTagName,
  readTarget,
  readTreeText,
} from '../kernel/read.js';
import {
  endAt,
  hasFlag,
  headAt,
  isAfterBody,
  isAfterRoot,
  isStartTag,
  kindOf,
  nameOf,
  Step,
  startAt,
} from '../kernel/records.js';
import type { Attributes } from '../structure/attribute-objects.js';
import { adjustTagName } from '../structure/foreign-names.js';
import { ElementAttributes } from './element-attributes.js';
import { HeldBack, type Span } from './held-back.js';
import { costOf, KeptStrings } from './kept-strings.js';
import type { EventPosition, Handlers } from './types.js';

export const ALL_EVENTS: Job = eventsJob(createWants(Want.Always | Want.End));

const NOT_AFTER_HEAD = -1;

export class Emitter implements EventPosition {
  private readonly handlers: Handlers;
  private readonly reader: Reader;
  private readonly batch: Batch;
  private readonly attributes: ElementAttributes;
  private readonly kept = new KeptStrings();
  private readonly unknownNames: string[] = [];
  /** The current event, and the next one that has a length. */
  private at = 0;
  private cause = 0;
  /** The place of an event that is told after its time. */
  private lateSpan: Span | undefined = undefined;
  /** The name of an element without content, until its end has been told. */
  private unclosed: string | undefined = undefined;
  /** The spans of `</body>` and `</html>`, whose elements end only with the input. */
  private bodyEnd: Span | undefined = undefined;
  private htmlEnd: Span | undefined = undefined;
  private readonly afterHead = new HeldBack();
  private readonly afterBody = new HeldBack();
  private readonly afterRoot = new HeldBack();
  private isHolding = false;
  /** While the end of the head is held: how many elements are open that have joined it. */
  private depthAfterHead = NOT_AFTER_HEAD;

  constructor(handlers: Handlers, reader: Reader) {
    this.handlers = handlers;
    this.reader = reader;
    this.batch = reader.batch;
    this.attributes = new ElementAttributes(reader.batch, reader.settings.maxItems, this.kept);
  }

  get startIndex(): number {
    if (this.lateSpan !== undefined) return this.lateSpan[0];
    return this.at < this.batch.length
      ? startAt(this.batch, this.at)
      : this.reader.scanner.progress;
  }

  /** As in htmlparser2, an implied tag has the place of the token that implied it. */
  get endIndex(): number {
    const { batch, startIndex } = this;
    if (this.lateSpan !== undefined) return Math.max(this.lateSpan[1] - 1, startIndex);
    let at = Math.max(this.cause, this.at);
    while (at < batch.length && endAt(batch, at) === startIndex) at += Step.Record;
    this.cause = at;
    return at < batch.length && startAt(batch, at) === startIndex
      ? endAt(batch, at) - 1
      : startIndex;
  }

  /** Tells all that the reader has. After a handler's error, the next call goes on from there. */
  drain(): void {
    const { reader, batch } = this;
    this.lateSpan = undefined;
    if (this.unclosed !== undefined) this.closeEmpty(this.unclosed);
    if (batch.length > 0) this.emitRest();
    while (reader.advance()) {
      batch.annotate();
      this.at = -Step.Record;
      this.cause = 0;
      this.emitRest();
    }
    if (!reader.scanner.isFinished) return;
    this.release(this.afterBody);
    this.release(this.afterRoot);
  }

  private emitRest(): void {
    const { batch, handlers } = this;
    for (let at = this.at + Step.Record; at < batch.length; at += Step.Record) {
      const head = headAt(batch, at);
      const kind = kindOf(head);
      const isHeld = this.isHolding && this.holdOrRelease(at, head);
      this.at = at;
      if (isHeld) continue;
      if (kind === Kind.Text) handlers.ontext?.(readTreeText(batch, at, head));
      else if (kind === Kind.EndTag) this.close(at, head);
      else if (kind < Kind.EndTag) this.open(at, head);
      else this.emitOther(at, head);
    }
  }

  private open(at: number, head: number): void {
    if (hasFlag(head, TagFlag.Repeated)) {
      this.attributes.merge(at, head);
      return;
    }
    const { handlers } = this;
    const name = adjustTagName(readTagName(this.batch, at, head), head);
    const isEmpty = kindOf(head) === Kind.SelfClosingTag;
    if (isEmpty) this.unclosed = name;
    else if (nameOf(head) === Name.Unknown) this.unknownNames.push(this.kept.keep(name));
    handlers.onopentagname?.(name);
    if (handlers.onopentag !== undefined || handlers.onattribute !== undefined) {
      const attributes = this.attributes.read(at, head);
      if (handlers.onattribute !== undefined) this.emitAttributes(attributes);
      handlers.onopentag?.(name, attributes, hasFlag(head, TagFlag.Implied));
    }
    if (isEmpty) this.closeEmpty(name);
  }

  private closeEmpty(name: string): void {
    this.unclosed = undefined;
    this.handlers.onclosetag?.(name, true);
  }

  private emitAttributes(attributes: Attributes): void {
    for (const name of Object.keys(attributes)) this.handlers.onattribute?.(name, attributes[name]);
  }

  private close(at: number, head: number): void {
    const name = nameOf(head);
    const isUsual = !hasFlag(head, TagFlag.Early | TagFlag.Late | TagFlag.Svg);
    if (isUsual && name !== Name.Unknown && name !== Name.Head) {
      this.handlers.onclosetag?.(NAMES[name], hasFlag(head, TagFlag.Implied));
    } else if (!hasFlag(head, TagFlag.Early)) {
      this.closeRare(at, head);
    } else if (!hasFlag(head, TagFlag.Implied)) {
      if (name === Name.Body) this.bodyEnd = this.spanAt(at);
      else if (name === Name.Html) this.htmlEnd = this.spanAt(at);
    }
  }

  private closeRare(at: number, head: number): void {
    const known = nameOf(head);
    const isUnknown = known === Name.Unknown;
    const name = isUnknown
      ? (this.unknownNames.pop() as string)
      : adjustTagName(NAMES[known], head);
    if (isUnknown) this.kept.letGo(costOf(name));
    const isImplied = hasFlag(head, TagFlag.Implied);
    if (known === Name.Head && !this.reader.settings.isXhtml) {
      this.afterHead.add(this.spanAt(at), () => this.handlers.onclosetag?.(name, isImplied));
      this.isHolding = true;
      this.depthAfterHead = 0;
      return;
    }
    if (hasFlag(head, TagFlag.Late) && (known === Name.Body || known === Name.Html)) {
      // What is held after the body comes before the next end, which is the root's.
      this.isHolding = true;
      this.lateSpan = known === Name.Body ? this.bodyEnd : this.htmlEnd;
    }
    this.handlers.onclosetag?.(name, isImplied && this.lateSpan === undefined);
    this.lateSpan = undefined;
  }

  private emitOther(at: number, head: number): void {
    const held = isAfterRoot(head) ? this.afterRoot : this.afterBody;
    if (isAfterBody(head) && held.hasRoomFor(this.spanAt(at)))
      this.holdOther(held, at, kindOf(head));
    else this.tellOther(...this.readOther(at, kindOf(head)));
  }

  /** A comment has no name. */
  private readOther(at: number, kind: Kind): [name: string, data: string] {
    const { batch } = this;
    if (kind === Kind.Comment) return ['', readData(batch, at)];
    return [
      kind === Kind.Doctype ? '!doctype' : `?${readTarget(batch, at)}`,
      readBetweenBrackets(batch, at),
    ];
  }

  private tellOther(name: string, data: string): void {
    const { handlers } = this;
    if (name !== '') {
      handlers.onprocessinginstruction?.(name, data);
      return;
    }
    handlers.oncomment?.(data);
    handlers.oncommentend?.();
  }

  private holdOther(held: HeldBack, at: number, kind: Kind): void {
    const [name, data] = this.readOther(at, kind).map(detach);
    held.add(this.spanAt(at), () => this.tellOther(name, data));
  }

  private spanAt(at: number): Span {
    return [startAt(this.batch, at), endAt(this.batch, at)];
  }

  /** Lets out what must come before this event. Returns whether it has held the event itself. */
  private holdOrRelease(at: number, head: number): boolean {
    const { afterHead, handlers } = this;
    const kind = kindOf(head);
    const name = nameOf(head);
    if (this.depthAfterHead === NOT_AFTER_HEAD) {
      this.release(this.afterBody);
    } else if (this.depthAfterHead > 0 || (isStartTag(head) && joinsHead(name))) {
      if (kind === Kind.StartTag) this.depthAfterHead++;
      else if (kind === Kind.EndTag && !hasFlag(head, TagFlag.Early)) this.depthAfterHead--;
    } else if (isStartTag(head) || kind === Kind.EndTag || !afterHead.hasRoomFor(this.spanAt(at))) {
      this.release(afterHead);
    } else if (kind === Kind.Text) {
      const data = detach(readTreeText(this.batch, at, head));
      afterHead.add(this.spanAt(at), () => handlers.ontext?.(data));
      return true;
    } else {
      this.holdOther(afterHead, at, kind);
      return true;
    }
    return false;
  }

  private release(held: HeldBack): void {
    for (let event = held.take(); event !== undefined; event = held.take()) {
      this.lateSpan = event.span;
      event.emit();
    }
    this.lateSpan = undefined;
    this.depthAfterHead = NOT_AFTER_HEAD;
    this.isHolding = false;
  }
}

/** For a start event after the head. */
function joinsHead(name: Name): boolean {
  return name !== Name.Body && name !== Name.Frameset;
}
