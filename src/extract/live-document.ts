// The one place that decides which parts of a page are live, for extractors. The content of a template
// is not, unless it is a shadow root or goes to a marker. What a template replaces is not, nor a body
// that a frameset replaces. Those two show only later, so results are sorted out at the end.

import { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import { Trait } from '../../assembly/traits.js';
import type { Budget } from '../budget.js';
import type { Settings } from '../input/options.js';
import type { Reader } from '../input/reader.js';
import type { EventCursor } from '../kernel/cursor.js';
import { TRAITS } from '../kernel/element-traits.js';
import { createResolver, type Resolver } from '../resolve/resolve.js';
import { Patches } from '../structure/patches.js';

const enum Content {
  Live,
  Shadow,
  Inert,
}

interface Base {
  readonly start: number;
  readonly href: string;
}

/** An offset that nothing replaces. */
const SPARED = -1;

export class LiveDocument {
  readonly event: EventCursor;
  readonly budget: Budget;
  readonly settings: Settings;
  /** The page's own, if it is known. */
  readonly address: string | undefined;
  /** Then `next` passes over nothing. */
  includesInert = false;
  private readonly reader: Reader;
  private content = Content.Live;
  private readonly outerContents: Content[] = [];
  private readonly bases: Base[] = [];
  private bodyStart = 0;
  private bodyNumber = -1;
  /** There is none before the first template or instruction, and until then few events matter here. */
  private patches: Patches | undefined = undefined;
  /** By number, the offsets of formatting elements that may live on only in a copy. */
  private originals: Map<number, number> | undefined = undefined;
  /** By the offset of a tag: the offset that decides for it, or none while it is inert. */
  private standIns: Map<number, number | undefined> | undefined = undefined;
  /** Where a frameset has ended the body, or zero. */
  private discardedEnd = 0;

  constructor(reader: Reader, address: string | undefined) {
    this.reader = reader;
    this.event = reader.events;
    this.budget = reader.budget;
    this.settings = reader.settings;
    this.address = address;
  }

  /** Only the start of a formatting element comes from there, since a browser may copy it out. */
  get isInTemplate(): boolean {
    return this.content === Content.Inert;
  }

  /** A shadow root has links and URLs, but no say in the document's base or metadata. */
  get isInDocument(): boolean {
    return this.content === Content.Live;
  }

  /** On to the next event that is live so far. False at the end of the batch. */
  next(): boolean {
    const { event } = this;
    while (event.next()) {
      const { name, kind } = event;
      const matters = name === Name.Template || name === Name.Base || name === Name.Body;
      const isUsual = !matters && name !== Name.Html && kind !== Kind.Instruction;
      if ((isUsual && this.patches === undefined) || this.follow(event)) return true;
    }
    return false;
  }

  /** At the end: those of the results that have stayed live. `startOf` gives the offset of one's tag. */
  keepLive<Item>(items: Item[], startOf: (item: Item, index: number) => number): Item[] {
    const { patches, bodyStart, discardedEnd } = this;
    if (discardedEnd === 0 && patches === undefined) return items;
    const isKept = (at: number | undefined): boolean =>
      at !== undefined && (at < bodyStart || at >= discardedEnd) && !patches?.isReplaced(at);
    return items.filter((item, index) => {
      const start = startOf(item, index);
      return isKept(this.standIns?.has(start) ? this.standIns.get(start) : start);
    });
  }

  /** At the end: the `base` element that counts. */
  base(): Base | undefined {
    return this.keepLive(this.bases, ({ start }) => start)[0];
  }

  /** At the end, if the address is known. */
  resolver(): Resolver | undefined {
    return this.resolverWith(this.base()?.href);
  }

  resolverWith(href: string | undefined): Resolver | undefined {
    if (this.address === undefined) return undefined;
    return createResolver(this.address, href, () => this.reader.settleEncoding(), this.budget);
  }

  /** Returns whether the event is given out. */
  private follow(event: EventCursor): boolean {
    const { kind, name } = event;
    if (kind === Kind.Instruction) {
      const { number, parentNumber, start } = event;
      this.usePatches().addInstruction(number, parentNumber, start, event.target(), event.data());
      return false;
    }
    if (kind === Kind.EndTag && !event.isEarly) this.patches?.close(event.number, event.start);
    if (kind !== Kind.Text && !event.isForeign) {
      if (name === Name.Template && kind !== Kind.SelfClosingTag) return this.followTemplate(event);
      if (kind !== Kind.EndTag) return this.followStart(event) || this.includesInert;
      if (event.isDiscarded) this.discardedEnd = event.start;
    }
    return !this.isInTemplate || this.includesInert;
  }

  private followTemplate(event: EventCursor): boolean {
    if (event.kind === Kind.EndTag) {
      this.content = this.outerContents.pop() as Content;
      return !this.isInTemplate || this.includesInert;
    }
    const { number, parentNumber, start, isShadowRoot } = event;
    const name = isShadowRoot || this.settings.isXhtml ? undefined : event.attributes.get(Name.For);
    const isPatch = this.usePatches().openTemplate(number, parentNumber, start, name) !== undefined;
    const isLive = !this.isInTemplate && !isPatch;
    this.outerContents.push(this.content);
    if (!isPatch)
      this.content = Math.max(this.content, isShadowRoot ? Content.Shadow : Content.Inert);
    return isLive || this.includesInert;
  }

  private followStart(event: EventCursor): boolean {
    const { name, start } = event;
    // The attributes of a second `html` or `body` tag stay, whatever becomes of its place.
    if (event.isRepeated) this.standFor(start, SPARED);
    else if (name === Name.Body) this.startBody(event);
    else if (name === Name.Base && this.isInDocument) this.addBase(event);
    else if (TRAITS[name] & Trait.Formatting) return this.followFormatting(event);
    return !this.isInTemplate;
  }

  /** In `<template><a href=x><table><caption></template>y`, a copy of the link is live. */
  private followFormatting({ start, number, isCopy, originalNumber }: EventCursor): boolean {
    const original = isCopy ? this.originals?.get(originalNumber) : undefined;
    if (original !== undefined && !this.isInTemplate) this.standFor(original, start);
    if (isCopy) return !this.isInTemplate;
    if (this.isInTemplate || this.patches?.hasMarkers) {
      this.originals ??= new Map();
      this.budget.check(this.originals.set(number, start).size, 'formatting elements');
    }
    if (this.isInTemplate) this.standFor(start, undefined);
    return true;
  }

  private standFor(tag: number, standIn: number | undefined): void {
    this.standIns ??= new Map();
    this.budget.check(this.standIns.set(tag, standIn).size, 'repeated tags');
  }

  private startBody({ start, number }: EventCursor): void {
    this.bodyStart = start;
    this.bodyNumber = number;
  }

  private addBase({ attributes, start }: EventCursor): void {
    const href = attributes.get(Name.Href);
    if (href !== undefined) this.budget.check(this.bases.push({ start, href }), 'bases');
  }

  private usePatches(): Patches {
    this.patches ??= new Patches(this.budget);
    this.patches.body = this.bodyNumber;
    return this.patches;
  }
}
