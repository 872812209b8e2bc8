// Turns the kernel's events into calls of a program's handlers.

import { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import { Progress, type Reader } from '../input/reader.js';
import { FullCursor } from '../kernel/full-cursor.js';
import { eventsJob, type Job } from '../kernel/jobs.js';
import { NAMES } from '../kernel/names.js';
import type { Attributes } from '../structure/attribute-objects.js';
import { adjustTagName } from '../structure/foreign-names.js';
import { detach } from '../text/own-strings.js';
import { ElementAttributes, KEPT } from './element-attributes.js';
import { HeldBack, type Span } from './held-back.js';
import type { EventPosition, Handlers } from './types.js';

export const ALL_EVENTS: Job = eventsJob();

const NOT_AFTER_HEAD = -1;

export class Emitter implements EventPosition {
  private readonly handlers: Handlers;
  private readonly reader: Reader;
  private readonly event: FullCursor;
  private readonly attributes: ElementAttributes;
  private readonly isXhtml: boolean;
  /** Of the open elements whose end events do not tell them. */
  private readonly unlistedNames: string[] = [];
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
  /** A held event's handler may throw before the current event has been told. */
  private isUntold = false;

  constructor(handlers: Handlers, reader: Reader) {
    this.handlers = handlers;
    this.reader = reader;
    this.event = reader.useCursor(FullCursor);
    this.attributes = new ElementAttributes(reader.budget);
    this.isXhtml = reader.settings.isXhtml;
  }

  get startIndex(): number {
    if (this.lateSpan !== undefined) return this.lateSpan[0];
    return this.event.isInBatch ? this.event.start : this.reader.length;
  }

  /** As in htmlparser2, an implied tag has the place of the token that implied it. */
  get endIndex(): number {
    const end = this.lateSpan?.[1] ?? (this.event.isInBatch ? this.event.causeEnd : 0);
    return Math.max(end - 1, this.startIndex);
  }

  /** Tells all that the reader has. After a handler's error, the next call goes on from there. */
  drain(): void {
    const { reader } = this;
    this.lateSpan = undefined;
    if (this.unclosed !== undefined) this.closeEmpty(this.unclosed);
    if (this.isUntold) this.event.repeat();
    this.isUntold = false;
    do this.emitRest();
    while (reader.step() === Progress.Batch);
    if (!reader.isFinished) return;
    this.release(this.afterBody);
    this.release(this.afterRoot);
  }

  private emitRest(): void {
    const { event, handlers } = this;
    while (event.next()) {
      const { kind } = event;
      if (this.isHolding && this.isHeld(event)) continue;
      if (kind === Kind.Text) handlers.ontext?.(event.text());
      else if (kind === Kind.EndTag) this.close(event);
      else if (kind < Kind.EndTag) this.open(event);
      else this.emitOther(event);
    }
  }

  private open(event: FullCursor): void {
    if (event.isRepeated) {
      this.attributes.merge(event);
      return;
    }
    const { handlers } = this;
    const name = this.isOrdinary(event) ? NAMES[event.name] : this.unusualName(event);
    const isEmpty = event.kind === Kind.SelfClosingTag;
    if (isEmpty) this.unclosed = name;
    handlers.onopentagname?.(name);
    if (handlers.onopentag !== undefined || handlers.onattribute !== undefined) {
      const attributes = this.attributes.read(event);
      if (handlers.onattribute !== undefined) this.emitAttributes(attributes);
      handlers.onopentag?.(name, attributes, event.isImplied);
    }
    if (isEmpty) this.closeEmpty(name);
  }

  private isOrdinary(event: FullCursor): boolean {
    return event.name !== Name.Unknown && !event.isForeign && !this.isXhtml;
  }

  private unusualName(event: FullCursor): string {
    const name = this.isXhtml
      ? event.writtenName()
      : adjustTagName(event.tagName(), event.namespace);
    if (event.kind === Kind.SelfClosingTag) return name;
    this.reader.budget.hold(0, name.length, KEPT);
    this.unlistedNames.push(this.isXhtml || event.name === Name.Unknown ? detach(name) : name);
    return name;
  }

  private closeEmpty(name: string): void {
    this.unclosed = undefined;
    this.handlers.onclosetag?.(name, true);
  }

  private emitAttributes(attributes: Attributes): void {
    for (const name of Object.keys(attributes)) this.handlers.onattribute?.(name, attributes[name]);
  }

  private close(event: FullCursor): void {
    const { name } = event;
    if (!event.isEarly && !event.isLate && name !== Name.Head && this.isOrdinary(event)) {
      this.handlers.onclosetag?.(NAMES[name], event.isImplied);
    } else if (!event.isEarly) {
      this.closeRare(event);
    } else if (!event.isImplied) {
      if (name === Name.Body) this.bodyEnd = spanOf(event);
      else if (name === Name.Html) this.htmlEnd = spanOf(event);
    }
  }

  private closeRare(event: FullCursor): void {
    const { name: known, isImplied } = event;
    const isOrdinary = this.isOrdinary(event);
    const name = isOrdinary ? NAMES[known] : (this.unlistedNames.pop() as string);
    if (!isOrdinary) this.reader.budget.letGo(0, name.length);
    if (known === Name.Head && isOrdinary) {
      this.afterHead.add(spanOf(event), () => this.handlers.onclosetag?.(name, isImplied));
      this.isHolding = true;
      this.depthAfterHead = 0;
      return;
    }
    if (event.isLate && (known === Name.Body || known === Name.Html)) {
      // What is held after the body comes before the next end, which is the root's.
      this.isHolding = true;
      this.lateSpan = known === Name.Body ? this.bodyEnd : this.htmlEnd;
    }
    this.handlers.onclosetag?.(name, isImplied && this.lateSpan === undefined);
    this.lateSpan = undefined;
  }

  private emitOther(event: FullCursor): void {
    const held = event.isAfterRoot ? this.afterRoot : this.afterBody;
    if (event.isAfterBody && held.hasRoomFor(spanOf(event))) this.holdOther(held, event);
    else this.tellOther(...readOther(event));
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

  private holdOther(held: HeldBack, event: FullCursor): void {
    const [name, data] = readOther(event).map(detach);
    held.add(spanOf(event), () => this.tellOther(name, data));
  }

  private isHeld(event: FullCursor): boolean {
    this.isUntold = true;
    const isHeld = this.holdOrRelease(event);
    this.isUntold = false;
    return isHeld;
  }

  /** Lets out what must come before this event. Returns whether it has held the event itself. */
  private holdOrRelease(event: FullCursor): boolean {
    const { afterHead, handlers } = this;
    const { kind, name } = event;
    const isStart = kind === Kind.StartTag || kind === Kind.SelfClosingTag;
    if (this.depthAfterHead === NOT_AFTER_HEAD) {
      this.release(this.afterBody);
    } else if (this.depthAfterHead > 0 || (isStart && joinsHead(name))) {
      if (kind === Kind.StartTag) this.depthAfterHead++;
      else if (kind === Kind.EndTag && !event.isEarly) this.depthAfterHead--;
    } else if (isStart || kind === Kind.EndTag || !afterHead.hasRoomFor(spanOf(event))) {
      this.release(afterHead);
    } else if (kind === Kind.Text) {
      const data = detach(event.text());
      afterHead.add(spanOf(event), () => handlers.ontext?.(data));
      return true;
    } else {
      this.holdOther(afterHead, event);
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

function spanOf({ start, end }: FullCursor): Span {
  return [start, end];
}

/** A comment has no name. */
function readOther(event: FullCursor): [name: string, data: string] {
  if (event.kind === Kind.Comment) return ['', event.data()];
  return [event.kind === Kind.Doctype ? '!doctype' : `?${event.target()}`, event.betweenBrackets()];
}

/** For a start event after the head. */
function joinsHead(name: Name): boolean {
  return name !== Name.Body && name !== Name.Frameset;
}
