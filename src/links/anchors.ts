// The rules for links: which tags start and end one, and what its text and label are.

import { FieldWord, Flag, Head, Kind, Limit, TokenWord, Want } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { append } from '../built-ins.js';
import type { Input, Source } from '../input/types.js';
import { fieldsEnd, firstField } from '../kernel/records.js';
import type { Scanner } from '../kernel/scanner.js';
import {
  type Collector,
  collectFromInput,
  collectFromSource,
  DOCUMENT_WANTS,
  DocumentState,
  FOREIGN,
} from './collector.js';
import { attributeValue, createWants, fieldValue, textSource } from './excerpt.js';
import { BREAKS_TEXT, TextJoiner, tidy } from './link-text.js';
import { OpenTables, TABLE_TAGS } from './open-tables.js';
import type { Resolver } from './resolve.js';
import type { Link, LinkOptions } from './types.js';

/** One link for each `<a href>` of a document, in order. */
export function extractLinks(input: Input, options?: LinkOptions): Link[] {
  return collectFromInput(LinkCollector, input, options);
}

export function extractLinksFromStream(source: Source, options?: LinkOptions): Promise<Link[]> {
  return collectFromSource(LinkCollector, source, options);
}

const WANTS = createWants([
  ...DOCUMENT_WANTS,
  [Want.Tag | Want.Fields | Want.Content, [Name.A]],
  [Want.Tag, TABLE_TAGS],
  [Want.Fields, [Name.Img, Name.Image]],
  [Want.Value, [Name.Xlink_Href, Name.Rel, Name.AriaLabel, Name.Title, Name.Alt]],
]);

const enum Role {
  Inline,
  Block,
  TableTag,
  Image,
}

const ROLES = new Uint8Array(Limit.Names);
for (const name of BREAKS_TEXT) ROLES[name] = Role.Block;
for (const name of TABLE_TAGS) ROLES[name] = Role.TableTag;
ROLES[Name.Img] = ROLES[Name.Image] = Role.Image;

export class LinkCollector implements Collector<Link[]> {
  readonly document = new DocumentState();
  private readonly links: Link[] = [];
  private readonly tables: OpenTables;
  /** The link that has not ended yet, and what is known of it. */
  private open: Link | undefined = undefined;
  private cellDepth = 0;
  private title = '';
  private imageText = '';
  private readonly text = new TextJoiner();
  private readonly svgTitle = new TextJoiner();

  constructor(context: Name) {
    this.tables = new OpenTables(context);
  }

  readBatch(scanner: Scanner): void {
    const { document } = this;
    const wanted = document.openTemplates > 0 ? Want.Rest : Want.Content;
    scanner.excerpt(WANTS, this.open === undefined ? 0 : wanted);
    const { tokens, length } = scanner;
    for (let at = 0; at < length; at += TokenWord.Count) {
      const head = tokens[at];
      if (!document.isLive(scanner, at, head)) continue;
      const kind = head & Head.KindMask;
      if (head >> Head.NameShift === Name.A) {
        this.endLink();
        if (kind !== Kind.EndTag) this.startLink(scanner, at, head);
      } else if (kind !== Kind.Text) {
        this.readOtherTag(scanner, at, head);
      } else if (this.open !== undefined) {
        const joiner = (head & Flag.InSvgTitle) === 0 ? this.text : this.svgTitle;
        joiner.add(textSource(scanner, at, head), head);
      }
    }
  }

  finish(resolve: Resolver | undefined): Link[] {
    this.endLink();
    if (resolve === undefined) return this.links;
    return this.links.map(({ href, text, label, rel, start }) => {
      return { href, text, label, rel, start, url: resolve(href) };
    });
  }

  private startLink(scanner: Scanner, at: number, head: number): void {
    if ((head & Flag.MathMl) !== 0) return;
    const { fields } = scanner;
    const isSvg = (head & Flag.Svg) !== 0;
    let href: string | undefined;
    let rel = '';
    let label = '';
    this.title = '';
    // Backwards, so that the first of two attributes with one name is the one that stays.
    const first = firstField(scanner, at);
    for (
      let field = fieldsEnd(scanner, at) - FieldWord.Count;
      field >= first;
      field -= FieldWord.Count
    ) {
      const name = fields[field] >> Head.NameShift;
      if (name === Name.Href) href = fieldValue(scanner, field);
      else if (name === Name.Title) this.title = fieldValue(scanner, field);
      else if (name === Name.Rel) rel = fieldValue(scanner, field);
      else if (name === Name.AriaLabel) label = tidy(fieldValue(scanner, field));
    }
    if (isSvg) href ??= attributeValue(scanner, at, Name.Xlink_Href);
    if (href === undefined) return;
    const start = scanner.origin + scanner.tokens[at + TokenWord.Start];
    this.open = { href, text: '', label, rel, start };
    append(this.links, this.open);
    this.cellDepth = this.tables.cellDepth;
    if (isSvg && (head & Head.KindMask) === Kind.SelfClosingTag) this.endLink();
  }

  private endLink(): void {
    const link = this.open;
    if (link === undefined) return;
    const svgTitle = this.svgTitle.take();
    link.text = this.text.take();
    link.label ||= link.text || this.imageText || svgTitle || tidy(this.title);
    this.open = undefined;
    this.imageText = '';
  }

  private readOtherTag(scanner: Scanner, at: number, head: number): void {
    const name = head >> Head.NameShift;
    const isEndTag = (head & Head.KindMask) === Kind.EndTag;
    if ((head & FOREIGN) !== 0) {
      if (name === Name.Title) this.imageText ||= this.svgTitle.take();
      return;
    }
    const role = ROLES[name];
    if (role === Role.Block) {
      this.text.addSpace();
    } else if (role === Role.TableTag) {
      const { tables } = this;
      // Outside a table, a browser ignores the tags of its parts.
      if (tables.isInTable || (name === Name.Table && !isEndTag)) this.text.addSpace();
      if ((isEndTag ? tables.endTag(name) : tables.startTag(name)) < this.cellDepth) this.endLink();
    } else if (role === Role.Image && !isEndTag && this.open !== undefined) {
      this.imageText ||= tidy(attributeValue(scanner, at, Name.Alt) ?? '');
    }
  }
}
