// Turns the kernel's events into calls of a program's handlers.

import { Kind, TagFlag, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import type { Reader } from '../input/reader.js';
import type { Batch } from '../kernel/batch.js';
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
import type { EventPosition, Handlers } from './types.js';

export const ALL_EVENTS: Job = eventsJob(createWants(Want.Always | Want.End));

const NOT_WHITESPACE = /[^\t\n\f\r ]/;
const NOT_AFTER_HEAD = -1;

export class Emitter implements EventPosition {
  private readonly handlers: Handlers;
  private readonly reader: Reader;
  private readonly batch: Batch;
  private readonly attributes: ElementAttributes;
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
  private readonly held = new HeldBack();
  private isHolding = false;
  /** While the end of the head is held: how many elements are open that have joined it. */
  private depthAfterHead = NOT_AFTER_HEAD;

  constructor(handlers: Handlers, reader: Reader) {
    this.handlers = handlers;
    this.reader = reader;
    this.batch = reader.batch;
    this.attributes = new ElementAttributes(reader.batch, reader.settings.maxItems);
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
    if (reader.scanner.isFinished) this.release(false);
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
    else if (nameOf(head) === Name.Unknown) this.unknownNames.push(name);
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
    const name =
      known === Name.Unknown
        ? (this.unknownNames.pop() as string)
        : adjustTagName(NAMES[known], head);
    const isImplied = hasFlag(head, TagFlag.Implied);
    if (known === Name.Head && !this.reader.settings.isXhtml) {
      this.hold(at, () => this.handlers.onclosetag?.(name, isImplied), false);
      this.depthAfterHead = 0;
      return;
    }
    if (hasFlag(head, TagFlag.Late) && (known === Name.Body || known === Name.Html)) {
      this.lateSpan = known === Name.Body ? this.bodyEnd : this.htmlEnd;
    }
    this.handlers.onclosetag?.(name, isImplied && this.lateSpan === undefined);
    this.lateSpan = undefined;
  }

  private emitOther(at: number, head: number): void {
    const emit = this.readOther(at, kindOf(head));
    if (isAfterBody(head) && this.held.hasRoomFor(this.spanAt(at)))
      this.hold(at, emit, isAfterRoot(head));
    else emit();
  }

  private readOther(at: number, kind: Kind): () => void {
    const { batch, handlers } = this;
    if (kind === Kind.Comment) {
      const comment = readData(batch, at);
      return () => {
        handlers.oncomment?.(comment);
        handlers.oncommentend?.();
      };
    }
    const name = kind === Kind.Doctype ? '!doctype' : `?${readTarget(batch, at)}`;
    const data = readBetweenBrackets(batch, at);
    return () => handlers.onprocessinginstruction?.(name, data);
  }

  private spanAt(at: number): Span {
    return [startAt(this.batch, at), endAt(this.batch, at)];
  }

  private hold(at: number, emit: () => void, isAfterRoot: boolean): void {
    this.held.add({ span: this.spanAt(at), emit, isAfterRoot });
    this.isHolding = true;
  }

  /** Lets out what must come before this event. Returns whether it has held the event itself. */
  private holdOrRelease(at: number, head: number): boolean {
    if (isStartTag(head) && hasFlag(head, TagFlag.Repeated)) return false;
    if (this.depthAfterHead !== NOT_AFTER_HEAD) return this.holdAfterHead(at, head);
    const kind = kindOf(head);
    if (kind === Kind.EndTag) {
      const endsRoot =
        nameOf(head) === Name.Html && !hasFlag(head, TagFlag.Early | TagFlag.Svg | TagFlag.MathMl);
      if (endsRoot) this.release(true);
      return false;
    }
    const mayPass =
      kind === Kind.Text
        ? !NOT_WHITESPACE.test(readTreeText(this.batch, at, head))
        : kind > Kind.EndTag && isAfterBody(head) && this.held.hasRoomFor(this.spanAt(at));
    if (!mayPass) this.release(false);
    return false;
  }

  private holdAfterHead(at: number, head: number): boolean {
    const kind = kindOf(head);
    const name = nameOf(head);
    if (
      this.depthAfterHead > 0 ||
      (isStartTag(head) && name !== Name.Body && name !== Name.Frameset)
    ) {
      if (kind === Kind.StartTag) this.depthAfterHead++;
      else if (kind === Kind.EndTag && !hasFlag(head, TagFlag.Early)) this.depthAfterHead--;
      return false;
    }
    if (kind !== Kind.Text || !this.held.hasRoomFor(this.spanAt(at))) {
      this.release(false);
      return false;
    }
    const data = readTreeText(this.batch, at, head);
    this.hold(at, () => this.handlers.ontext?.(data), false);
    return true;
  }

  private release(insideRoot: boolean): void {
    const { held } = this;
    for (let event = held.take(insideRoot); event !== undefined; event = held.take(insideRoot)) {
      this.lateSpan = event.span;
      event.emit();
    }
    this.lateSpan = undefined;
    this.depthAfterHead = NOT_AFTER_HEAD;
    this.isHolding = !held.isEmpty;
  }
}
