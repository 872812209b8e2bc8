// Extracts a page's links and its targets in one pass. A link that comes again costs three numbers.

import type { Extractor, Recipe } from '../../extract/extraction.js';
import type { LiveDocument } from '../../extract/live-document.js';
import { ORDINARY_BASE } from '../../resolve/url-limits.js';
import { StringMap } from '../../text/string-map.js';
import { Addresses } from '../../urls/addresses.js';
import { CHECKER_ROWS, ROWS } from '../../urls/attributes.js';
import { type Collector, type Finding, UrlFinder } from '../../urls/finder.js';
import { checkedName, Plan } from '../../urls/plan.js';
import type { UrlReference } from '../../urls/types.js';

/** These name a host to get ready for, and nothing is fetched. */
const ONLY_HINTS = /^\s*(?:(?:preconnect|dns-prefetch)(?:\s+|$)){1,4}$/i;

/** The most characters that a URL takes for one of its value. */
const PERCENT_ENCODED = 9;

export interface Link {
  readonly value: string;
  readonly url?: string | null;
  /** A `GET` or a file says nothing of what a `POST` would get. */
  readonly isPosted?: boolean;
}

export interface PageLinks {
  readonly links: readonly Link[];
  /** For each place where a link is written: its index in `links`, and the offset of the URL. */
  readonly indexes: readonly number[];
  readonly offsets: readonly number[];
  /** A style sheet has none. */
  readonly targets: readonly string[] | undefined;
}

/** For pages whose address is known. */
export function linkRecipe(attributes: readonly string[] = []): Recipe<PageLinks> {
  const plan = new Plan(attributes.map(checkedName), [...ROWS, ...CHECKER_ROWS]);
  return { job: plan.job, create: (document) => new LinkCollector(document, plan) };
}

export function linksOfSheet(references: readonly UrlReference[]): PageLinks {
  return {
    links: references,
    indexes: [...references.keys()],
    offsets: references.map(({ valueStart }) => valueStart),
    targets: undefined,
  };
}

class LinkCollector implements Extractor<PageLinks>, Collector {
  private readonly document: LiveDocument;
  private readonly finder: UrlFinder;
  private readonly distinct: Finding[] = [];
  private readonly byValue = new StringMap<number>();
  private readonly indexes: number[] = [];
  private readonly offsets: number[] = [];
  private readonly tagStarts: number[] = [];
  private readonly targets: string[] = [];
  private readonly targetStarts: number[] = [];
  private readonly postingForms = new Set<number>();

  constructor(document: LiveDocument, plan: Plan) {
    this.document = document;
    this.finder = new UrlFinder(document, plan, false);
    this.finder.collector = this;
  }

  read(): void {
    this.finder.read();
  }

  add(finding: Finding): void {
    const { value, tag, rel, valueStart } = finding.reference;
    if (tag === 'link' && ONLY_HINTS.test(rel)) return;
    let index = this.byValue.get(value);
    if (index === undefined || !resolveAlike(this.distinct[index], finding)) {
      index = this.distinct.push(finding) - 1;
      this.byValue.set(value, index);
    }
    this.indexes.push(index);
    this.offsets.push(valueStart);
    this.tagStarts.push(finding.tagStart);
  }

  addTarget(name: string, tagStart: number): void {
    const { document } = this;
    // A fragment does not reach into a shadow root. What a template holds is sorted out at the end.
    if (!document.isInDocument && !document.isInTemplate) return;
    document.budget.check(this.targets.push(name), 'IDs');
    this.targetStarts.push(tagStart);
  }

  addMethod(method: string, tagStart: number): void {
    if (/^post$/i.test(method)) this.postingForms.add(tagStart);
  }

  finish(): PageLinks {
    const { document, distinct, tagStarts } = this;
    const addresses = new Addresses(this.finder.scope, document.address as string);
    const baseStart = document.base()?.start ?? 0;
    const links: Link[] = [];
    // The same `<img src=x>` has one URL before a `base`, and another after it. An action may be posted.
    const linkIndexes = new Int32Array(3 * distinct.length).fill(-1);
    const live = <Item>(items: Item[]): Item[] =>
      document.keepLive(items, (_, at) => tagStarts[at]);
    const starts = live(tagStarts);
    const indexes = live(this.indexes);
    for (let at = 0; at < indexes.length; at++) {
      const finding = distinct[indexes[at]];
      const isPosted =
        finding.reference.attribute === 'action' && this.postingForms.has(starts[at]);
      const key = 3 * indexes[at] + (isPosted ? 2 : Number(starts[at] < baseStart));
      if (linkIndexes[key] < 0) {
        if (finding.scope.host === undefined) finding.reference.start = starts[at];
        const url = addresses.resolve(finding);
        linkIndexes[key] = links.push({ value: finding.reference.value, url, isPosted }) - 1;
      } else {
        this.chargeRepeat(links[linkIndexes[key]]);
      }
      indexes[at] = linkIndexes[key];
    }
    const targets = document.keepLive(this.targets, (_, at) => this.targetStarts[at]);
    return { links, indexes, offsets: live(this.offsets), targets };
  }

  /** Each finding prints its URL, and with that the base. */
  private chargeRepeat({ value, url }: Link): void {
    const excess = (url?.length ?? 0) - PERCENT_ENCODED * value.length - ORDINARY_BASE;
    if (excess > 0) this.document.budget.repeat(excess, 'repeats of a long base', 'url-too-large');
  }
}

function resolveAlike({ reference: one, scope }: Finding, other: Finding): boolean {
  const { tag, attribute, rel } = other.reference;
  const isInPage = scope === other.scope && scope.host === undefined;
  return isInPage && one.tag === tag && one.attribute === attribute && one.rel === rel;
}
