// Finds the URLs of one document, for listing and for rewriting.

import { Name } from '../../assembly/names.js';
import { Kind, Namespace } from '../../assembly/terms.js';
import { append } from '../built-ins.js';
import { TaglexError } from '../errors.js';
import { Extraction, type Extractor } from '../extract/extraction.js';
import type { LiveDocument } from '../extract/live-document.js';
import { DEFAULT_SETTINGS } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { AttributeView } from '../kernel/attributes.js';
import type { EventCursor } from '../kernel/cursor.js';
import { detach } from '../text/own-strings.js';
import { Addresses } from './addresses.js';
import { AttributeValue } from './attribute-value.js';
import { type Content, metaSyntax } from './attributes.js';
import { CSS } from './css.js';
import { contentOn, type Plan } from './plan.js';
import { type Holder, NESTED, Scope } from './scope.js';
import { StyleSheet } from './style-sheet.js';
import { LINK, type Slot, type SlotSink, type UrlSyntax } from './syntax.js';
import type { UrlReference } from './types.js';

/**
 * Each level of `srcdoc` holds and reads again all that lies inside it. So a document may have half
 * the length of the one around it, counted from this at the first level.
 */
const LONGEST_SRCDOC = 2 ** 27;
const DEEPEST_SRCDOC = 10;
/** Each URL of a tag repeats its name and `rel`. What they have beyond this is charged. */
const ORDINARY_TAG = 128;

/** A URL, and all that is needed to resolve it or to write another in its place. */
export interface Finding {
  readonly reference: UrlReference;
  /** The offset of its tag, in the document whose finder has it. */
  tagStart: number;
  readonly scope: Scope;
  readonly isPlain: boolean;
  /** Only for rewriting. */
  readonly place: Place | undefined;
}

export interface Place {
  readonly holder: Holder;
  readonly syntax: UrlSyntax;
  readonly slot: Slot;
}

/** Takes what a finder finds, as it is found, in place of the list that `finish` gives. */
export interface Collector {
  add(finding: Finding): void;
  /** For a plan with `CHECKER_ROWS`. */
  addTarget(name: string, tagStart: number): void;
  addMethod(method: string, tagStart: number): void;
}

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

export class UrlFinder implements Extractor<Finding[]>, SlotSink {
  readonly scope: Scope;
  collector: Collector | undefined = undefined;
  private readonly document: LiveDocument;
  private readonly plan: Plan;
  /** Then the URLs of inert content are found too, and each `base`, since any may cause a request. */
  private readonly isForRewriting: boolean;
  private readonly findings: Finding[] = [];
  private readonly styles: OpenStyle[] = [];

  /** By attribute: the number of the last element that had it. Only the first of a name counts. */
  private readonly seenOn: number[];
  /** The same for `html` and `body`, to which a later tag adds what they lack. */
  private readonly seenOnHtml: number[] = [];
  private readonly seenOnBody: number[] = [];

  // What is being searched.
  private tag!: Tag;
  private attribute = '';
  private holder!: Holder;
  private syntax = LINK;

  /** `host` is the `srcdoc` attribute whose value the document is. */
  constructor(document: LiveDocument, plan: Plan, isForRewriting: boolean, host?: Holder) {
    this.document = document;
    this.plan = plan;
    this.isForRewriting = document.includesInert = isForRewriting;
    this.scope = new Scope(document, host);
    this.seenOn = new Array<number>(plan.size).fill(0);
  }

  read(): void {
    const { document } = this;
    const { event } = document;
    while (document.next()) {
      if (event.kind === Kind.Text) this.styles.at(-1)?.sheet.addText(event);
      else if (event.kind === Kind.EndTag) this.readEnd(event.number);
      else this.readStart(event);
    }
  }

  finish(): Finding[] {
    const { document, scope } = this;
    const findings = this.isForRewriting
      ? this.findings
      : document.keepLive(this.findings, ({ tagStart }) => tagStart);
    if (scope.host !== undefined || document.address === undefined) return findings;
    const addresses = new Addresses(scope, document.address);
    for (const each of findings) each.reference.url = addresses.resolve(each);
    return findings;
  }

  take(slot: Slot): void {
    const { holder, syntax, scope, attribute, isForRewriting } = this;
    const { name: tag, rel, start: tagStart } = this.tag;
    const { budget, address } = this.document;
    // A place and its edit take as much memory again as the reference.
    budget.hold(isForRewriting ? 2 : 1, 0, isForRewriting ? 'URLs and edits' : 'URLs');
    const excess = tag.length + rel.length - ORDINARY_TAG;
    if (excess > 0) budget.repeat(excess, 'repeats of a long rel or tag name');
    const start = scope.toPage(tagStart);
    const value = slot.url;
    const valueStart = holder.startOf(slot.start);
    const valueEnd = holder.endOf(slot.end);
    const reference =
      address === undefined
        ? { value, tag, attribute, rel, start, valueStart, valueEnd }
        : { value, tag, attribute, rel, start, valueStart, valueEnd, url: null };
    const place = isForRewriting ? { holder, syntax, slot } : undefined;
    this.keep({ reference, tagStart, scope, isPlain: holder.isPlainUrl, place });
  }

  private keep(finding: Finding): void {
    if (this.collector === undefined) append(this.findings, finding);
    else this.collector.add(finding);
  }

  private readStart(event: EventCursor): void {
    const { name, number } = event;
    if ((name === Name.Html || name === Name.Body) && !event.isForeign) {
      const seen = name === Name.Body ? this.seenOnBody : this.seenOnHtml;
      if (!event.isRepeated) seen.length = 0;
      this.readAttributes(event, seen, 1);
      return;
    }
    this.readAttributes(event, this.seenOn, number);
    if (name !== Name.Style || event.kind !== Kind.StartTag || event.namespace === Namespace.MathMl)
      return;
    if (this.styles.length > 0) this.document.budget.hold(1, 0, NESTED);
    const tag = describe(event, event.attributes);
    this.styles.push({ element: number, tag, sheet: new StyleSheet(this.scope) });
  }

  private readAttributes(event: EventCursor, seenOn: number[], element: number): void {
    const { attributes, name, namespace } = event;
    let tag: Tag | undefined;
    for (let index = 0; index < attributes.count; index++) {
      const attribute = this.plan.attributeAt(attributes, index);
      if (attribute === undefined || seenOn[attribute.index] === element) continue;
      seenOn[attribute.index] = element;
      const content = contentOn(attribute, name, namespace);
      if (content === 'document') this.readDocument(this.valueAt(attributes, index), event.start);
      if (content === 'target') this.collector?.addTarget(attributes.value(index), event.start);
      if (content === 'method') this.collector?.addMethod(attributes.value(index), event.start);
      const syntax = typeof content === 'string' ? this.syntaxOf(content, attributes) : content;
      if (syntax === undefined) continue;
      tag ??= describe(event, attributes);
      this.search(tag, attribute.name, this.valueAt(attributes, index), syntax);
    }
  }

  private valueAt(attributes: AttributeView, index: number): Holder {
    return new AttributeValue(this.scope, attributes, index, this.isForRewriting);
  }

  private syntaxOf(content: Content, attributes: AttributeView): UrlSyntax | undefined {
    if (content === 'meta') return metaSyntax((name) => attributes.get(name) ?? '');
    return content === 'base' && this.isForRewriting ? LINK : undefined;
  }

  private search(tag: Tag, attribute: string, holder: Holder, syntax: UrlSyntax): void {
    this.tag = tag;
    this.attribute = attribute;
    this.holder = holder;
    this.syntax = syntax;
    syntax.find(holder.text, this);
  }

  private readEnd(element: number): void {
    const style = this.styles.at(-1);
    if (style === undefined || element < style.element) return;
    if (element > style.element) {
      style.sheet.dropChild(element);
      return;
    }
    this.styles.pop();
    style.sheet.close();
    this.search(style.tag, '', style.sheet, CSS);
  }

  private readDocument(host: Holder, tagStart: number): void {
    if (!host.text.includes('<')) return;
    const { plan, isForRewriting } = this;
    const { budget, address } = this.document;
    const { depth } = this.scope;
    if (depth === DEEPEST_SRCDOC || host.text.length > LONGEST_SRCDOC >> depth) {
      throw new TaglexError(
        'srcdoc-too-deep',
        `The srcdoc at offset ${host.startOf(0)} is nested too deeply for its length`,
      );
    }
    budget.hold(1, 0, NESTED);
    const { scripting, maxTokenSize, maxItems } = this.document.settings;
    const settings = { ...DEFAULT_SETTINGS, scripting, maxTokenSize, maxItems };
    const create = (inner: LiveDocument): UrlFinder =>
      new UrlFinder(inner, plan, isForRewriting, host);
    const reader = Reader.ofWhole(host.text, settings, plan.job, budget);
    for (const finding of new Extraction({ job: plan.job, create }, reader, address).finish()) {
      finding.tagStart = tagStart;
      this.keep(finding);
    }
  }
}

function describe(event: EventCursor, attributes: AttributeView): Tag {
  const name = event.name === Name.Unknown ? detach(event.tagName()) : event.tagName();
  return { name, rel: attributes.get(Name.Rel) ?? '', start: event.start };
}
