// The rules for links: which elements are one, and what its text and label are.

import { Kind, TagFlag, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { append } from '../built-ins.js';
import type { Input, Source } from '../input/types.js';
import type { Batch } from '../kernel/batch.js';
import { excerptAttribute, excerptText, excerptValue, isTidy } from '../kernel/excerpt.js';
import { createWants, excerptJob, type Job, NAMELESS } from '../kernel/jobs.js';
import {
  breaksAt,
  elementNumberAt,
  fieldsEnd,
  firstField,
  hasFlag,
  headAt,
  headOfField,
  kindOf,
  nameOf,
  Step,
  slotAt,
  startAt,
} from '../kernel/records.js';
import { type Collector, collectFromInput, collectFromSource } from './collector.js';
import { DOCUMENT_WANTS, DocumentState } from './document-state.js';
import { TextJoiner, tidy } from './link-text.js';
import { OpenLink } from './open-link.js';
import type { Resolver } from './resolve.js';
import type { Link, LinkOptions, Resolved, WithAddress } from './types.js';

/** One link for each `<a href>` and `<area href>` of a document, in order. */
export function extractLinks(input: Input, options: WithAddress): Resolved<Link>[];
export function extractLinks(input: Input, options?: LinkOptions): Link[];
export function extractLinks(input: Input, options?: LinkOptions): Link[] {
  return collectFromInput(LinkCollector, input, options);
}

export function extractLinksFromStream(
  source: Source,
  options: WithAddress,
): Promise<Resolved<Link>[]>;
export function extractLinksFromStream(source: Source, options?: LinkOptions): Promise<Link[]>;
export function extractLinksFromStream(source: Source, options?: LinkOptions): Promise<Link[]> {
  return collectFromSource(LinkCollector, source, options);
}

/** An open element that decides where text goes. */
interface Frame {
  readonly element: number;
  readonly link: OpenLink | undefined;
  /** The link's text, that of an SVG title in it, or none where text is not shown. */
  readonly text: TextJoiner | undefined;
  isOpen: boolean;
}

const OUTSIDE: Frame = { element: 0, link: undefined, text: undefined, isOpen: true };

export class LinkCollector implements Collector<Link[]> {
  static readonly job: Job = excerptJob(
    createWants(Want.Inside, [
      ...DOCUMENT_WANTS,
      [Want.Always | Want.Content | Want.End | Want.Bare, [Name.A]],
      [Want.Always, [Name.Area]],
      [Want.End | Want.Bare, [Name.Title, Name.Desc, Name.Script, Name.Style]],
      [Want.Words, [NAMELESS]],
      [
        Want.Value | Want.Decoded,
        [Name.Href, Name.Xlink_Href, Name.Rel, Name.AriaLabel, Name.Title, Name.Alt],
      ],
    ]),
    true,
  );

  readonly document = new DocumentState();
  private readonly links: Link[] = [];
  private linksBeforeBody = 0;
  /** The innermost is `frame`. One that ends out of turn stays until those inside it have gone. */
  private readonly outerFrames: Frame[] = [];
  private frame = OUTSIDE;
  private outerByElement: Map<number, Frame> | undefined = undefined;
  /** By slot, the link that a copy of an `a` stands for. */
  private readonly originals: (OpenLink | undefined)[] = [];
  private readonly longLinks: OpenLink[] = [];

  get count(): number {
    return this.links.length;
  }

  readBatch(batch: Batch): void {
    for (let at = 0; at < batch.length; at += Step.Record) {
      const head = headAt(batch, at);
      const kind = kindOf(head);
      if (!this.document.isLive(batch, at, head)) continue;
      if (kind === Kind.Text)
        this.frame.text?.add(excerptText(batch, at, head), head, breaksAt(batch, at));
      else if (kind === Kind.EndTag) this.readEnd(batch, at, head);
      else if (nameOf(head) === Name.A && !hasFlag(head, TagFlag.MathMl))
        at = this.readAnchor(batch, at, head);
      else this.readOtherStart(batch, at, head);
    }
  }

  finish(resolve: Resolver | undefined): Link[] {
    for (const link of this.longLinks) link.settle();
    if (resolve === undefined) return this.links;
    return this.links.map(({ href, text, label, rel, start }) => {
      return { href, text, label, rel, start, url: resolve(href) };
    });
  }

  /** Returns the last event that it has read. */
  private readAnchor(batch: Batch, at: number, head: number): number {
    const isCopy = hasFlag(head, TagFlag.Copy);
    const link = isCopy ? undefined : this.addLink(batch, at, head);
    const textAt = at + Step.Record;
    if (link !== undefined && holdsOneText(batch, at)) {
      // Most links are so, and nothing more can come of them.
      const textHead = headAt(batch, textAt);
      const text = excerptText(batch, textAt, textHead);
      link.text = isTidy(textHead) ? text : tidy(text);
      link.label ||= link.text || tidy(excerptAttribute(batch, at, Name.Title) ?? '');
      return textAt + Step.Record;
    }
    const open = isCopy ? this.originals[slotAt(batch, at)] : link && openLink(link, batch, at);
    if (!hasFlag(head, TagFlag.Svg)) this.originals[slotAt(batch, at)] = open;
    if (kindOf(head) === Kind.SelfClosingTag) open?.settle();
    else if (open !== undefined) this.enter(elementNumberAt(batch, at), open, open.text);
    return at;
  }

  private addLink(batch: Batch, at: number, head: number): Link | undefined {
    let href: string | undefined;
    let rel = '';
    let label = '';
    // Backwards, so that the first of two attributes with one name is the one that stays.
    const first = firstField(batch, at);
    for (let field = fieldsEnd(batch, at) - Step.Field; field >= first; field -= Step.Field) {
      const name = nameOf(headOfField(batch, field));
      if (name === Name.Href) href = excerptValue(batch, field);
      else if (name === Name.Rel) rel = excerptValue(batch, field);
      else if (name === Name.AriaLabel) label = tidy(excerptValue(batch, field));
    }
    if (hasFlag(head, TagFlag.Svg)) href ??= excerptAttribute(batch, at, Name.Xlink_Href);
    if (href === undefined) return undefined;
    const link = { href, text: '', label, rel, start: startAt(batch, at) };
    append(this.links, link);
    return link;
  }

  private readOtherStart(batch: Batch, at: number, head: number): void {
    const name = nameOf(head);
    const isForeign = hasFlag(head, TagFlag.Foreign);
    if (name === Name.Body && !hasFlag(head, TagFlag.Repeated)) this.linksBeforeBody = this.count;
    if (name === Name.Area && !isForeign) this.readArea(batch, at, head);
    const { link, text } = this.frame;
    if (link === undefined || hasFlag(head, TagFlag.Repeated)) return;
    if (text === link.text && text.text === '')
      readLabels(link, batch, at, name === Name.Img && !isForeign);
    if (kindOf(head) === Kind.SelfClosingTag) return;
    const isSvg = hasFlag(head, TagFlag.Svg);
    if (isSvg && name === Name.Title) {
      this.enter(elementNumberAt(batch, at), link, text === link.text ? new TextJoiner() : text);
    } else if ((isSvg && name === Name.Desc) || name === Name.Script || name === Name.Style) {
      this.enter(elementNumberAt(batch, at), link, undefined);
    }
  }

  private readArea(batch: Batch, at: number, head: number): void {
    const link = this.addLink(batch, at, head);
    if (link === undefined) return;
    const area = openLink(link, batch, at);
    readLabels(area, batch, at, true);
    area.settle();
  }

  private enter(element: number, link: OpenLink, text: TextJoiner | undefined): void {
    const outer = this.frame;
    if (outer !== OUTSIDE) {
      this.outerFrames.push(outer);
      this.outerByElement ??= new Map();
      this.outerByElement.set(outer.element, outer);
    }
    this.frame = { element, link, text, isOpen: true };
  }

  private readEnd(batch: Batch, at: number, head: number): void {
    // A frameset takes the body's place, and its links with it.
    if (hasFlag(head, TagFlag.Discarded)) this.links.length = this.linksBeforeBody;
    if (hasFlag(head, TagFlag.Late)) return;
    const element = elementNumberAt(batch, at);
    const frame = element === this.frame.element ? this.frame : this.outerByElement?.get(element);
    if (frame?.link === undefined) return;
    frame.isOpen = false;
    this.leave(frame.link, frame.text);
    while (!this.frame.isOpen) {
      this.frame = this.outerFrames.pop() ?? OUTSIDE;
      this.outerByElement?.delete(this.frame.element);
    }
  }

  private leave(link: OpenLink, text: TextJoiner | undefined): void {
    if (text !== link.text) {
      if (text !== this.outerFrames.at(-1)?.text) link.imageText ||= text?.finish() ?? '';
    } else if (text.rest === undefined) {
      link.settle();
    } else if (!link.isLong) {
      link.isLong = true;
      this.longLinks.push(link);
    }
  }
}

function openLink(link: Link, batch: Batch, at: number): OpenLink {
  return new OpenLink(link, excerptAttribute(batch, at, Name.Title) ?? '');
}

/** Whether a text and then the element's own end tag follow its start. */
function holdsOneText(batch: Batch, at: number): boolean {
  const end = at + 2 * Step.Record;
  return (
    end < batch.length &&
    kindOf(headAt(batch, at + Step.Record)) === Kind.Text &&
    kindOf(headAt(batch, end)) === Kind.EndTag &&
    !hasFlag(headAt(batch, end), TagFlag.Implied | TagFlag.Early) &&
    elementNumberAt(batch, end) === elementNumberAt(batch, at)
  );
}

/** For an element inside a link that has no text so far. */
function readLabels(link: OpenLink, batch: Batch, at: number, isImage: boolean): void {
  const read = (name: Name): string => tidy(excerptAttribute(batch, at, name) ?? '');
  if (isImage) link.imageText ||= read(Name.Alt);
  if (link.imageText === '') link.innerLabel ||= read(Name.AriaLabel) || read(Name.Title);
}
