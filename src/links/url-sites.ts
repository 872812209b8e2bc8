import { append } from '../built-ins.js';
import type { Batch } from '../kernel/batch.js';
import { nameEndOf, valueEndOf, valueStartOf } from '../kernel/records.js';
import type { Collector } from './collector.js';
import type { Resolver } from './resolve.js';
import type { UrlAttribute } from './url-attributes.js';
import { UrlFinder, type UrlSite } from './url-finder.js';

/** With all that is needed to change it in the source. */
export interface PlacedSite extends UrlSite {
  readonly hasEquals: boolean;
  /** Offsets in the document. */
  readonly valueStart: number;
  readonly valueEnd: number;
}

const enum Column {
  Tag,
  Start,
  NameEnd,
  ValueStart,
  ValueEnd,
  Count,
}

/**
 * A page's sites, in columns. Objects that all lived until the end of the page could make V8 allocate
 * them as old ones, which takes a third of the speed of rewriting.
 */
export class UrlSites extends UrlFinder implements Collector<Resolver | undefined> {
  private readonly rows: UrlAttribute[] = [];
  private readonly values: string[] = [];
  private readonly rels: string[] = [];
  private readonly numbers: number[] = [];

  get count(): number {
    return this.rows.length;
  }

  protected take(site: UrlSite, batch: Batch, field: number): void {
    append(this.rows, site.row);
    append(this.values, site.value);
    append(this.rels, site.rel);
    this.numbers.push(
      site.tag,
      site.start,
      nameEndOf(batch, field),
      valueStartOf(batch, field),
      valueEndOf(batch, field),
    );
  }

  finish(resolve: Resolver | undefined): Resolver | undefined {
    return resolve;
  }

  at(index: number): PlacedSite {
    const { numbers } = this;
    const first = index * Column.Count;
    const valueStart = numbers[first + Column.ValueStart];
    return {
      row: this.rows[index],
      value: this.values[index],
      tag: numbers[first + Column.Tag],
      rel: this.rels[index],
      start: numbers[first + Column.Start],
      hasEquals: valueStart > numbers[first + Column.NameEnd],
      valueStart,
      valueEnd: numbers[first + Column.ValueEnd],
    };
  }
}
