// Reads one page or style sheet, and keeps only the links that it cannot settle by itself.

import { extractFromSource, type Recipe } from '../../extract/extraction.js';
import type { Source } from '../../input/types.js';
import { LineIndex } from '../../text/line-index.js';
import { TextBuilder } from '../../text/text-builder.js';
import type { UrlOptions } from '../../urls/types.js';
import type { Request } from '../arguments.js';
import { urlsOfSheet } from '../sheets.js';
import { matcherOf } from './ignore.js';
import { type Link, linkRecipe, linksOfSheet, type PageLinks } from './page-links.js';
import { withoutStandIn } from './site-address.js';
import { fragmentOf, packTargets, Targets } from './targets.js';
import type { Skip } from './verdicts.js';

const WEB_URL = /^https?:/;

/** The numbers of one entry of `places`. */
export const enum Place {
  Link,
  Line,
  Column,
  Size,
}

export interface MarkupError {
  readonly code: string;
  readonly message: string;
  readonly value: string;
  readonly line: number;
  readonly column: number;
}

/** Plain data in few objects, so that it is quick to send to another thread. */
export interface Report {
  readonly values: string[];
  readonly urls: (string | null)[];
  /** Where each of those is written. */
  readonly places: Int32Array;
  /** How many links are left out. */
  readonly settled: Partial<Record<'fine' | Skip, number>>;
  /** From `packTargets`. A style sheet has none. */
  readonly targets: string | undefined;
  readonly markupErrors: MarkupError[];
}

/** What can be said of an http(s) URL without reading another page. */
export type Sift = (url: string) => 'fine' | Skip | undefined;

export class Reporter {
  private readonly recipe: Recipe<PageLinks>;
  private readonly checksMarkup: boolean;
  private readonly isIgnored: ((text: string) => boolean) | undefined;
  private readonly sift: Sift;

  constructor({ options, flags }: Request, sift: Sift) {
    this.recipe = linkRecipe(options.attributes);
    this.checksMarkup = flags.markup === true;
    this.isIgnored = flags.ignore && matcherOf(flags.ignore);
    this.sift = sift;
  }

  /** `options.baseUrl` is the page's address, as a string and without a fragment. */
  async read(source: Source, options: UrlOptions): Promise<Report> {
    const lines = new LineIndex();
    const text = this.checksMarkup ? new TextBuilder() : undefined;
    function hear(piece: string): void {
      lines.append(piece);
      text?.append(piece);
    }
    const ofSheet = await urlsOfSheet(source, options, hear);
    const page = ofSheet
      ? linksOfSheet(ofSheet)
      : await extractFromSource(this.recipe, source, options, hear);
    const markupErrors =
      text && !ofSheet ? (await import('./markup.js')).findIn(text.take(), options, lines) : [];
    return this.reportOf(page, `${options.baseUrl}#`, lines, markupErrors);
  }

  private reportOf(
    { links, indexes, offsets, targets: names }: PageLinks,
    ownPrefix: string,
    lines: LineIndex,
    markupErrors: MarkupError[],
  ): Report {
    const targets = names && packTargets(names);
    const own = new Targets(targets ?? '');
    const values: string[] = [];
    const urls: (string | null)[] = [];
    const fates = links.map((link) => {
      const fate = this.settle(link, ownPrefix, own);
      if (fate !== undefined) return fate;
      urls.push(link.url ?? null);
      return values.push(link.value) - 1;
    });
    const settled: Report['settled'] = {};
    const places: number[] = [];
    for (let at = 0; at < indexes.length; at++) {
      const fate = fates[indexes[at]];
      if (typeof fate === 'string') {
        settled[fate] = (settled[fate] ?? 0) + 1;
      } else {
        const { line, column } = lines.locate(offsets[at]);
        places.push(fate, line, column);
      }
    }
    return { values, urls, places: new Int32Array(places), settled, targets, markupErrors };
  }

  private settle(
    { value, url, isPosted }: Link,
    ownPrefix: string,
    own: Targets,
  ): ReturnType<Sift> {
    const { isIgnored } = this;
    if (isIgnored && (isIgnored(value) || (url && spellingsOf(url, ownPrefix).some(isIgnored))))
      return 'ignored';
    if (!url) return undefined;
    if (isPosted) return 'posted';
    if (url.startsWith(ownPrefix)) return own.has(fragmentOf(url)) ? 'fine' : undefined;
    return WEB_URL.test(url) ? this.sift(url) : 'scheme';
  }
}

/** On the page's own origin, a URL is also known by its path. */
function spellingsOf(url: string, page: string): string[] {
  const pathStart = page.indexOf('/', 'https://'.length);
  const isOnOrigin = url.startsWith(page.slice(0, pathStart + 1));
  return isOnOrigin ? [withoutStandIn(url), url.slice(pathStart)] : [url];
}
