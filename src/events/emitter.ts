// Turns the kernel's events into calls of a program's handlers.

import { Kind, TagFlag, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import type { Reader } from '../input/reader.js';
import type { Batch } from '../kernel/batch.js';
import { TRAITS } from '../kernel/element-traits.js';
import { createWants, eventsJob, type Job } from '../kernel/jobs.js';
import { NAMES } from '../kernel/names.js';
import {
  readAttributes,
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
  kindOf,
  nameOf,
  Step,
  slotAt,
  startAt,
} from '../kernel/records.js';
import { type Attributes, AttributeWriter } from '../structure/attribute-objects.js';
import { adjustAttributeName, adjustTagName } from '../structure/foreign-names.js';
import type { EventPosition, Handlers } from './types.js';

export const ALL_EVENTS: Job = eventsJob(createWants(Want.Always | Want.End));

const FOREIGN = TagFlag.Svg | TagFlag.MathMl;

export class Emitter implements EventPosition {
  private readonly handlers: Handlers;
  private readonly reader: Reader;
  private readonly batch: Batch;
  private readonly writer = new AttributeWriter();
  private readonly unknownNames: string[] = [];
  /** By slot, what the copies of a formatting element get. */
  private readonly formatting: Attributes[] = [];
  /** The current event, and the next one that has a length. */
  private at = 0;
  private cause = 0;
  /** The name of an element without content, until its end has been told. */
  private unclosed: string | undefined = undefined;
  /** The spans of `</body>` and `</html>`, whose elements end only with the input. */
  private readonly earlyEnds = new Map<Name, [start: number, end: number]>();
  private earlyEnd: [start: number, end: number] | undefined = undefined;

  constructor(handlers: Handlers, reader: Reader) {
    this.handlers = handlers;
    this.reader = reader;
    this.batch = reader.batch;
  }

  get startIndex(): number {
    if (this.at >= this.batch.length) return this.reader.scanner.progress;
    return this.earlyEnd?.[0] ?? startAt(this.batch, this.at);
  }

  /** As in htmlparser2, an implied tag has the place of the token that implied it. */
  get endIndex(): number {
    const { batch, startIndex } = this;
    if (this.earlyEnd !== undefined) return this.earlyEnd[1] - 1;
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
    if (this.unclosed !== undefined) this.closeEmpty(this.unclosed);
    if (batch.length > 0) this.emitFrom(this.at + Step.Record);
    while (reader.advance()) {
      batch.annotate();
      this.cause = 0;
      this.emitFrom(0);
    }
  }

  private emitFrom(first: number): void {
    const { batch, handlers } = this;
    this.earlyEnd = undefined;
    for (let at = first; at < batch.length; at += Step.Record) {
      const head = headAt(batch, at);
      const kind = kindOf(head);
      this.at = at;
      if (kind === Kind.Text) handlers.ontext?.(readTreeText(batch, at, head));
      else if (kind === Kind.EndTag) this.close(at, head);
      else if (kind < Kind.EndTag) this.open(at, head);
      else this.emitOther(at, kind);
    }
  }

  private open(at: number, head: number): void {
    if (hasFlag(head, TagFlag.Repeated)) return;
    const { handlers } = this;
    const name = adjustTagName(readTagName(this.batch, at, head), head);
    const isEmpty = kindOf(head) === Kind.SelfClosingTag;
    if (isEmpty) this.unclosed = name;
    else if (nameOf(head) === Name.Unknown) this.unknownNames.push(name);
    handlers.onopentagname?.(name);
    if (handlers.onopentag !== undefined || handlers.onattribute !== undefined) {
      const attributes = this.attributesAt(at, head);
      if (handlers.onattribute !== undefined) this.emitAttributes(attributes);
      handlers.onopentag?.(name, attributes, hasFlag(head, TagFlag.Implied));
    }
    if (isEmpty) this.closeEmpty(name);
  }

  private closeEmpty(name: string): void {
    this.unclosed = undefined;
    this.handlers.onclosetag?.(name, true);
  }

  private attributesAt(at: number, head: number): Attributes {
    const { batch } = this;
    if (hasFlag(head, FOREIGN | TagFlag.Copy)) return this.rareAttributesAt(at, head);
    const attributes = this.writer.fill({}, batch, at);
    const isFormatting = (TRAITS[nameOf(head)] & Trait.Formatting) !== 0;
    if (isFormatting) this.formatting[slotAt(batch, at)] = attributes;
    return attributes;
  }

  private rareAttributesAt(at: number, head: number): Attributes {
    if (hasFlag(head, TagFlag.Copy)) return { ...this.formatting[slotAt(this.batch, at)] };
    const attributes = {};
    for (const { name, value } of readAttributes(this.batch, at)) {
      this.writer.add(attributes, adjustAttributeName(name, head), value);
    }
    return attributes;
  }

  private emitAttributes(attributes: Attributes): void {
    for (const name of Object.keys(attributes)) this.handlers.onattribute?.(name, attributes[name]);
  }

  private close(at: number, head: number): void {
    const known = nameOf(head);
    if (hasFlag(head, TagFlag.Early)) {
      const isRoot = known === Name.Body || known === Name.Html;
      if (isRoot && !hasFlag(head, TagFlag.Implied)) {
        this.earlyEnds.set(known, [startAt(this.batch, at), endAt(this.batch, at)]);
      }
      return;
    }
    const name =
      known === Name.Unknown
        ? (this.unknownNames.pop() as string)
        : adjustTagName(NAMES[known], head);
    if (!hasFlag(head, TagFlag.Late)) {
      this.handlers.onclosetag?.(name, hasFlag(head, TagFlag.Implied));
      return;
    }
    this.earlyEnd = this.earlyEnds.get(known);
    this.handlers.onclosetag?.(name, this.earlyEnd === undefined);
    this.earlyEnd = undefined;
  }

  private emitOther(at: number, kind: Kind): void {
    const { batch, handlers } = this;
    if (kind === Kind.Comment) {
      handlers.oncomment?.(readData(batch, at));
      handlers.oncommentend?.();
    } else {
      const name = kind === Kind.Doctype ? '!doctype' : `?${readTarget(batch, at)}`;
      handlers.onprocessinginstruction?.(name, readBetweenBrackets(batch, at));
    }
  }
}
