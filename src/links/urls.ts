import { append } from '../built-ins.js';
import type { Input } from '../input/types.js';
import { type Collector, collectFromInput } from './collector.js';
import type { Resolver } from './resolve.js';
import type { LinkOptions, UrlReference } from './types.js';
import { referenceAt, UrlFinder, type UrlSite, withUrl } from './url-finder.js';

/** Every URL in a document's attributes, in order. Those in CSS and scripts are not included. */
export function extractUrls(input: Input, options?: LinkOptions): UrlReference[] {
  return collectFromInput(UrlCollector, input, options);
}

export class UrlCollector extends UrlFinder implements Collector<UrlReference[]> {
  private readonly references: UrlReference[] = [];

  get count(): number {
    return this.references.length;
  }

  protected take(site: UrlSite): void {
    for (const slot of site.row.syntax.find(site.value))
      append(this.references, referenceAt(site, slot));
  }

  finish(resolve: Resolver | undefined): UrlReference[] {
    if (resolve === undefined) return this.references;
    return this.references.map((reference) => withUrl(reference, resolve(reference.value)));
  }
}
