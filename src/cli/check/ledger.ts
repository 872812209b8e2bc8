// Keeps the links that wait for a verdict: each distinct one once, and twelve bytes for each place.

import { detach } from '../../text/own-strings.js';
import { StringMap } from '../../text/string-map.js';
import { type MarkupError, Place, type Report } from './report.js';
import { withoutStandIn } from './site-address.js';
import { type Fault, INVALID_URL, type Skip, type Verdict } from './verdicts.js';

export interface Finding extends Fault {
  readonly source: string;
  readonly line: number;
  readonly column: number;
  readonly value: string;
  readonly url: string | null;
}

/** One way in which a URL is written. */
interface Link {
  readonly value: string;
  readonly url: string | null;
}

interface Entry {
  readonly source: string;
  readonly places: Int32Array;
  readonly markupErrors: readonly MarkupError[];
}

export class Ledger {
  /** Of all places, once `close` has been called. */
  readonly counts: Record<'fine' | 'broken' | Skip, number> = {
    fine: 0,
    broken: 0,
    external: 0,
    offBase: 0,
    ignored: 0,
    scheme: 0,
    posted: 0,
    private: 0,
    unread: 0,
  };
  readonly entries: Entry[] = [];
  readonly links: Link[] = [];
  private readonly indexes = new StringMap<number>();
  private verdicts: Verdict[] = [];

  /** The links for whose URL `isFine` holds are only counted. */
  add(source: string, report: Report, isFine: (url: string) => boolean): void {
    const { counts } = this;
    const { values, urls, places, settled, markupErrors } = report;
    const indexes = urls.map((url, at) =>
      url && isFine(url) ? -1 : this.indexOf(values[at], url),
    );
    let length = 0;
    for (let at = 0; at < places.length; at += Place.Size) {
      const index = indexes[places[at]];
      if (index < 0) continue;
      places[length + Place.Link] = index;
      places[length + Place.Line] = places[at + Place.Line];
      places[length + Place.Column] = places[at + Place.Column];
      length += Place.Size;
    }
    counts.fine += (places.length - length) / Place.Size;
    for (const [fate, count] of Object.entries(settled)) counts[fate as Skip] += count;
    this.entries.push({ source, places: places.slice(0, length), markupErrors });
  }

  close(verdictOf: (url: string) => Verdict): void {
    this.verdicts = this.links.map(({ url }) => (url === null ? INVALID_URL : verdictOf(url)));
    for (const { places } of this.entries) {
      for (let at = 0; at < places.length; at += Place.Size) {
        const verdict = this.verdicts[places[at]];
        this.counts[typeof verdict === 'string' ? verdict : 'broken']++;
      }
    }
  }

  /** By page: its broken links in order, and then the mistakes in its markup. */
  *findings(): Iterable<Finding> {
    for (const { source, places, markupErrors } of this.entries) {
      for (let at = 0; at < places.length; at += Place.Size) {
        const verdict = this.verdicts[places[at]];
        if (typeof verdict === 'string') continue;
        const { value, url } = this.links[places[at]];
        const [line, column] = [places[at + Place.Line], places[at + Place.Column]];
        yield { source, line, column, value, url: url && withoutStandIn(url), ...verdict };
      }
      for (const { line, column, value, message, code } of markupErrors)
        yield { source, line, column, value, url: null, problem: 'parse-error', message, code };
    }
  }

  private indexOf(value: string, url: string | null): number {
    // A URL has no line feed. The key is a copy, so slices of it keep nothing else of the page.
    const key = detach(`${url ?? ''}\n${value}`);
    let index = this.indexes.get(key);
    if (index === undefined) {
      const urlEnd = url?.length ?? 0;
      index =
        this.links.push({ value: key.slice(urlEnd + 1), url: url && key.slice(0, urlEnd) }) - 1;
      this.indexes.set(key, index);
    }
    return index;
  }
}
