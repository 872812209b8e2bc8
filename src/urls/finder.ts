// Finds the URLs of one document, for listing and for rewriting.

import { Kind, TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { TaglexError } from '../errors.js';
import { DEFAULT_SETTINGS } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Batch } from '../kernel/batch.js';
import { detach, excerptAttribute, excerptTextSource } from '../kernel/excerpt.js';
import { readTagName } from '../kernel/read.js';
import {
  elementNumberAt,
  fieldsEnd,
  firstField,
  hasFlag,
  headAt,
  kindOf,
  nameOf,
  Step,
  startAt,
} from '../kernel/records.js';
import { Collection, type Collector } from '../links/collector.js';
import type { DocumentState } from '../links/document-state.js';
import { AttributeValue } from './attribute-value.js';
import { type Content, metaSyntax } from './attributes.js';
import { CSS } from './css.js';
import type { Findings } from './findings.js';
import { contentOn } from './plan.js';
import { type Holder, Scope } from './scope.js';
import { StyleSheet } from './style-sheet.js';
import { LINK, type Slot, type SlotSink, type UrlSyntax } from './syntax.js';
import type { UrlReference } from './types.js';

/**
 * Each level of `srcdoc` holds and reads again all that lies inside it. So a document may have half
 * the length of the one around it, counted from this at the first level.
 */
const LONGEST_SRCDOC = 2 ** 27;
const DEEPEST_SRCDOC = 10;

/** What the references of one tag share. */
interface Tag {
  readonly name: string;
  readonly rel: string;
  readonly start: number;
}

interface OpenStyle {
  readonly element: number;
  readonly tag: Tag;
  readonly sheet: StyleSheet;
}

export class UrlFinder implements Collector<void>, SlotSink {
  readonly document: DocumentState;
  private readonly findings: Findings;
  private readonly scope: Scope;
  private isLive = true;
  private readonly styles: OpenStyle[] = [];

  /** By attribute: the number of the last element that had it. Only the first of a name counts. */
  private readonly seenOn: number[];
  /** The same for `html` and `body`, to which a later tag adds what they lack. */
  private readonly seenOnHtml: number[] = [];
  private readonly seenOnBody: number[] = [];
  /** What a frameset leaves when it takes the body's place. */
  private countBeforeBody = 0;
  private addedToHtml: UrlReference[] = [];

  // What is being searched.
  private tag!: Tag;
  private attribute = '';
  private holder!: Holder;
  private syntax = LINK;

  constructor(findings: Findings, scope: Scope) {
    this.findings = findings;
    this.scope = scope;
    this.document = scope.document;
    this.seenOn = new Array<number>(findings.plan.size).fill(0);
  }

  get count(): number {
    return this.findings.references.length;
  }

  readBatch(batch: Batch): void {
    for (let at = 0; at < batch.length; at += Step.Record) {
      const head = headAt(batch, at);
      const { baseHref } = this.document;
      // A template's own tag is live, though all after it is not.
      const wasLive = this.isLive;
      this.isLive = this.document.isLive(batch, at, head) || this.findings.isForRewriting;
      if (baseHref !== this.document.baseHref)
        this.scope.baseStart = this.scope.toPage(startAt(batch, at));
      if (!wasLive) continue;
      const kind = kindOf(head);
      if (kind === Kind.Text) this.readText(batch, at, head);
      else if (kind === Kind.EndTag) this.readEnd(batch, at, head);
      else this.readStart(batch, at, head);
    }
  }

  finish(): void {}

  take(slot: Slot): void {
    const { tag, holder } = this;
    const reference = {
      value: slot.url,
      tag: tag.name,
      attribute: this.attribute,
      rel: tag.rel,
      start: tag.start,
      valueStart: holder.startOf(slot.start),
      valueEnd: holder.endOf(slot.end),
    };
    this.findings.add(reference, holder, this.syntax, slot);
  }

  private readStart(batch: Batch, at: number, head: number): void {
    const name = nameOf(head);
    if ((name === Name.Html || name === Name.Body) && !hasFlag(head, TagFlag.Foreign)) {
      this.readRoot(batch, at, head);
      return;
    }
    const element = elementNumberAt(batch, at);
    this.readAttributes(batch, at, head, this.seenOn, element);
    if (name !== Name.Style || kindOf(head) !== Kind.StartTag || hasFlag(head, TagFlag.MathMl))
      return;
    const charge = (): void => this.findings.charge();
    if (this.styles.length > 0) charge();
    const sheet = new StyleSheet(this.scope, charge);
    this.styles.push({ element, tag: this.describe(batch, at, head), sheet });
  }

  private readRoot(batch: Batch, at: number, head: number): void {
    const isBody = nameOf(head) === Name.Body;
    const seen = isBody ? this.seenOnBody : this.seenOnHtml;
    const { count } = this;
    if (!hasFlag(head, TagFlag.Repeated)) {
      seen.length = 0;
      if (isBody) this.countBeforeBody = count;
      this.addedToHtml = [];
    }
    this.readAttributes(batch, at, head, seen, 1);
    if (isBody) return;
    for (let index = count; index < this.count; index++)
      this.addedToHtml.push(this.findings.references[index]);
  }

  private readAttributes(
    batch: Batch,
    at: number,
    head: number,
    seenOn: number[],
    element: number,
  ): void {
    const { plan } = this.findings;
    const end = fieldsEnd(batch, at);
    let tag: Tag | undefined;
    for (let field = firstField(batch, at); field < end; field += Step.Field) {
      const attribute = plan.attributeOf(batch, field);
      if (attribute === undefined || seenOn[attribute.index] === element) continue;
      seenOn[attribute.index] = element;
      const content = contentOn(attribute, head);
      if (content === 'document') this.readDocument(new AttributeValue(this.scope, batch, field));
      const syntax = this.syntaxOf(content, batch, at);
      if (syntax === undefined) continue;
      tag ??= this.describe(batch, at, head);
      this.search(tag, attribute.name, new AttributeValue(this.scope, batch, field), syntax);
    }
  }

  private syntaxOf(content: Content | undefined, batch: Batch, at: number): UrlSyntax | undefined {
    if (typeof content !== 'string') return content;
    if (content === 'meta') return metaSyntax((name) => excerptAttribute(batch, at, name) ?? '');
    return content === 'base' && this.findings.isForRewriting ? LINK : undefined;
  }

  private describe(batch: Batch, at: number, head: number): Tag {
    const name = readTagName(batch, at, head);
    return {
      name: nameOf(head) === Name.Unknown ? detach(name) : name,
      rel: excerptAttribute(batch, at, Name.Rel) ?? '',
      start: this.scope.toPage(startAt(batch, at)),
    };
  }

  private search(tag: Tag, attribute: string, holder: Holder, syntax: UrlSyntax): void {
    this.tag = tag;
    this.attribute = attribute;
    this.holder = holder;
    this.syntax = syntax;
    syntax.find(holder.text, this);
  }

  private readText(batch: Batch, at: number, head: number): void {
    const sheet = this.styles.at(-1)?.sheet;
    if (sheet === undefined) return;
    const source = excerptTextSource(batch, at, head);
    sheet.addText(source, head, startAt(batch, at), elementNumberAt(batch, at));
  }

  private readEnd(batch: Batch, at: number, head: number): void {
    const { findings, styles } = this;
    if (hasFlag(head, TagFlag.Discarded) && !findings.isForRewriting)
      findings.dropFrom(this.countBeforeBody, this.addedToHtml);
    const style = styles.at(-1);
    const element = elementNumberAt(batch, at);
    if (style === undefined || element < style.element) return;
    if (element > style.element) {
      style.sheet.dropChild(element);
      return;
    }
    styles.pop();
    style.sheet.close();
    this.search(style.tag, '', style.sheet, CSS);
  }

  private readDocument(host: Holder): void {
    if (!host.text.includes('<')) return;
    const { findings } = this;
    const { depth } = this.scope;
    if (depth === DEEPEST_SRCDOC || host.text.length > LONGEST_SRCDOC >> depth) {
      throw new TaglexError(
        'srcdoc-too-deep',
        `The srcdoc at offset ${host.startOf(0)} is nested too deeply for its length`,
      );
    }
    findings.charge();
    const { scripting, maxTokenSize, maxItems } = findings.settings;
    const settings = { ...DEFAULT_SETTINGS, scripting, maxTokenSize, maxItems };
    const reader = Reader.ofWhole(host.text, settings, findings.plan.job);
    new Collection(() => new UrlFinder(findings, new Scope(host)), reader).drain();
  }
}
