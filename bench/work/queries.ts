// The selector jobs, for anything that parses a page and then answers queries.

import { FIVE_SELECTORS, ITEM_SELECTOR, ONE_SELECTOR, TWENTY_SELECTORS } from './selectors.js';
import type { Html, Jobs } from './types.js';
import { sink } from './use.js';

export interface QueryEngine<Page, Element> {
  parse(html: Html): Page;
  all(page: Page, selector: string): readonly Element[];
  firstIn(element: Element, selector: string, page: Page): Element | null | undefined;
  attribute(element: Element, name: string): string | null | undefined;
  text(element: Element): string;
}

export function queryJobs<Page, Element>(engine: QueryEngine<Page, Element>) {
  function readAttribute(element: Element, name: string): void {
    sink.total = engine.attribute(element, name)?.length ?? 0;
  }

  function readMatches(html: Html, selectors: string[], read: (match: Element) => void): number {
    const page = engine.parse(html);
    let count = 0;
    for (const selector of selectors) {
      const matches = engine.all(page, selector);
      for (const match of matches) read(match);
      count += matches.length;
    }
    return count;
  }

  const readHref = (match: Element): void => readAttribute(match, 'href');
  const readId = (match: Element): void => readAttribute(match, 'id');

  function readText(match: Element): void {
    sink.total = engine.text(match).length;
  }

  return {
    query: (html) => readMatches(html, [ONE_SELECTOR], readHref),
    selectors: (html) => readMatches(html, FIVE_SELECTORS, readText),
    manyQueries: (html) => readMatches(html, TWENTY_SELECTORS, readId),

    elementQueries(html) {
      const page = engine.parse(html);
      let count = 0;
      for (const item of engine.all(page, ITEM_SELECTOR)) {
        const link = engine.firstIn(item, ONE_SELECTOR, page);
        if (!link) continue;
        readHref(link);
        count++;
      }
      return count;
    },

    pageMemory(html) {
      const page = engine.parse(html);
      return () => engine.all(page, ONE_SELECTOR).length;
    },
  } satisfies Jobs;
}
