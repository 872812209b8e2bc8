// The rules for links: which elements are one, and what its text and label are.

import { Name } from '../../assembly/names.js';
import { Kind, Namespace } from '../../assembly/terms.js';
import { append } from '../built-ins.js';
import {
  type Extractor,
  extractFromInput,
  extractFromSource,
  type Recipe,
} from '../extract/extraction.js';
import type { LiveDocument } from '../extract/live-document.js';
import type { LinkOptions, Resolved, WithAddress } from '../extract/types.js';
import type { Input, Source } from '../input/types.js';
import type { AttributeView } from '../kernel/attributes.js';
import type { EventCursor } from '../kernel/cursor.js';
import { excerptJob } from '../kernel/jobs.js';
import { TextJoiner, tidy } from './link-text.js';
import { OpenLink } from './open-link.js';
import type { Link } from './types.js';

export const LINKS: Recipe<Link[]> = {
  job: excerptJob({
    tags: [Name.Area],
    contents: [Name.A],
    ends: [Name.Title, Name.Desc, Name.Script, Name.Style],
    attributes: [Name.Href, Name.Xlink_Href, Name.Rel, Name.AriaLabel, Name.Title, Name.Alt],
    reads: 'words',
    isSimple: true,
  }),
  create: (document) => new LinkExtractor(document),
};

/** One link for each `<a href>` and `<area href>` of a document, in order. */
export function extractLinks(input: Input, options: WithAddress): Resolved<Link>[];
export function extractLinks(input: Input, options?: LinkOptions): Link[];
export function extractLinks(input: Input, options?: LinkOptions): Link[] {
  return extractFromInput(LINKS, input, options);
}

export function extractLinksFromStream(
  source: Source,
  options: WithAddress,
): Promise<Resolved<Link>[]>;
export function extractLinksFromStream(source: Source, options?: LinkOptions): Promise<Link[]>;
export function extractLinksFromStream(source: Source, options?: LinkOptions): Promise<Link[]> {
  return extractFromSource(LINKS, source, options);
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

class LinkExtractor implements Extractor<Link[]> {
  private readonly document: LiveDocument;
  private readonly links: Link[] = [];
  /** The innermost is `frame`. One that ends out of turn stays until those inside it have gone. */
  private readonly outerFrames: Frame[] = [];
  private frame = OUTSIDE;
  private outerByElement: Map<number, Frame> | undefined = undefined;
  /** By slot, the link that a copy of an `a` stands for. */
  private readonly originals: (OpenLink | undefined)[] = [];
  private readonly longLinks: OpenLink[] = [];

  constructor(document: LiveDocument) {
    this.document = document;
  }

  read(): void {
    const { document } = this;
    const { event } = document;
    while (document.next()) {
      if (event.kind === Kind.Text) this.frame.text?.add(event);
      else if (event.kind === Kind.EndTag) this.readEnd(event);
      else if (event.name === Name.A && event.namespace !== Namespace.MathMl)
        this.readAnchor(event);
      else if (!document.isInTemplate) this.readOtherStart(event);
    }
    document.budget.check(this.links.length, 'links');
  }

  finish(): Link[] {
    for (const link of this.longLinks) link.settle();
    const links = this.document.keepLive(this.links, ({ start }) => start);
    const resolve = this.document.resolver();
    if (resolve !== undefined) for (const link of links) link.url = resolve(link.href);
    return links;
  }

  private readAnchor(event: EventCursor): void {
    const { isCopy, attributes } = event;
    const link = isCopy ? undefined : this.addLink(event, attributes);
    if (link !== undefined && event.enterOnlyText()) {
      // Most links are so, and nothing more can come of them.
      link.text = event.isTidy ? event.text() : tidy(event.text());
      link.label ||= link.text || tidy(attributes.get(Name.Title) ?? '');
      event.next();
      return;
    }
    const open = isCopy ? this.originals[event.slot] : link && openLink(link, attributes);
    if (!event.isForeign) this.originals[event.slot] = open;
    if (open === undefined || this.document.isInTemplate) return;
    if (event.kind === Kind.SelfClosingTag) open.settle();
    else this.enter(event.number, open, open.text);
  }

  private addLink({ start, isForeign }: EventCursor, attributes: AttributeView): Link | undefined {
    let href: string | undefined;
    let rel = '';
    let label = '';
    // Backwards, so that the first of two attributes with one name is the one that stays.
    for (let index = attributes.count - 1; index >= 0; index--) {
      const name = attributes.name(index);
      if (name === Name.Href) href = attributes.value(index);
      else if (name === Name.Rel) rel = attributes.value(index);
      else if (name === Name.AriaLabel) label = tidy(attributes.value(index));
    }
    if (isForeign) href ??= attributes.get(Name.Xlink_Href);
    if (href === undefined) return undefined;
    const link =
      this.document.address === undefined
        ? { href, text: '', label, rel, start }
        : { href, text: '', label, rel, start, url: null };
    append(this.links, link);
    return link;
  }

  private readOtherStart(event: EventCursor): void {
    const { name, isForeign } = event;
    if (name === Name.Area && !isForeign) this.readArea(event);
    const { link, text } = this.frame;
    if (link === undefined || event.isRepeated) return;
    if (text === link.text && text.text === '')
      readLabels(link, event.attributes, name === Name.Img && !isForeign);
    if (event.kind === Kind.SelfClosingTag) return;
    const isSvg = event.namespace === Namespace.Svg;
    if (isSvg && name === Name.Title) {
      this.enter(event.number, link, text === link.text ? new TextJoiner() : text);
    } else if ((isSvg && name === Name.Desc) || name === Name.Script || name === Name.Style) {
      this.enter(event.number, link, undefined);
    }
  }

  private readArea(event: EventCursor): void {
    const { attributes } = event;
    const link = this.addLink(event, attributes);
    if (link === undefined) return;
    const area = openLink(link, attributes);
    readLabels(area, attributes, true);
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

  private readEnd({ isLate, number: element }: EventCursor): void {
    if (isLate) return;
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

function openLink(link: Link, attributes: AttributeView): OpenLink {
  return new OpenLink(link, attributes.get(Name.Title) ?? '');
}

/** For an element inside a link that has no text so far. */
function readLabels(link: OpenLink, attributes: AttributeView, isImage: boolean): void {
  if (isImage) link.imageText ||= tidy(attributes.get(Name.Alt) ?? '');
  if (link.imageText !== '') return;
  link.innerLabel ||=
    tidy(attributes.get(Name.AriaLabel) ?? '') || tidy(attributes.get(Name.Title) ?? '');
}
