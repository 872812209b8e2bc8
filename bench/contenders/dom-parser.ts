// The browser's own parser. This module needs a window.

import { asText } from '../work/input.js';
import { queryJobs } from '../work/queries.js';
import type { Html, Jobs } from '../work/types.js';
import { collapseSpace, sink, useLinks, useMetadata, useUrls } from '../work/use.js';
import { URL_ATTRIBUTES } from './htmlparser2-handlers.js';

function parse(html: Html): Document {
  return new DOMParser().parseFromString(asText(html), 'text/html');
}

function links(html: Html): number {
  const found = Array.from(parse(html).querySelectorAll('a[href]'), (anchor) => ({
    href: anchor.getAttribute('href') ?? '',
    text: collapseSpace(anchor.textContent),
  }));
  return useLinks(found);
}

function tree(html: Html): number {
  const page = parse(html);
  const walker = page.createTreeWalker(page);
  let elements = 0;
  for (let node = walker.nextNode(); node !== null; node = walker.nextNode()) {
    if (node instanceof Element) {
      elements++;
      sink.total = node.localName.length + (node.getAttribute('class')?.length ?? 0);
    } else {
      sink.total = node.nodeValue?.length ?? 0;
    }
  }
  return elements;
}

/** Lists attributes alone, as the job does for htmlparser2. */
function urls(html: Html): number {
  const page = parse(html);
  const found = [...URL_ATTRIBUTES].flatMap((name) =>
    [...page.querySelectorAll(`[${name}]`)].flatMap((element) => {
      const whole = element.getAttribute(name) ?? '';
      return name === 'srcset' ? whole.split(/,\s+/) : [whole];
    }),
  );
  return useUrls(found.map((value) => ({ value })));
}

/** A document that is not displayed has no layout, so its `innerText` would be no better. */
function text(html: Html): string {
  const { body } = parse(html);
  for (const hidden of body.querySelectorAll('script, style')) hidden.remove();
  return body.textContent;
}

function readJson({ textContent }: Element): unknown[] {
  try {
    return [JSON.parse(textContent)];
  } catch {
    // Sites publish blocks that are not JSON.
    return [];
  }
}

function metadata(html: Html): number {
  const page = parse(html);
  const meta: Record<string, string[]> = Object.create(null);
  for (const element of page.querySelectorAll('meta[content]:is([name], [property])')) {
    const key = (
      element.getAttribute('name') ??
      element.getAttribute('property') ??
      ''
    ).toLowerCase();
    meta[key] ??= [];
    meta[key].push(element.getAttribute('content') ?? '');
  }
  const links = Array.from(page.querySelectorAll('link[href]'), (link) => ({
    href: link.getAttribute('href') ?? '',
  }));
  const jsonLd = [...page.querySelectorAll('script[type="application/ld+json"]')].flatMap(readJson);
  return useMetadata({ title: page.title, lang: page.documentElement.lang, meta, links, jsonLd });
}

const { selectors } = queryJobs<Document, Element>({
  parse,
  all: (page, selector) => [...page.querySelectorAll(selector)],
  firstIn: (element, selector) => element.querySelector(selector),
  attribute: (element, name) => element.getAttribute(name),
  text: (element) => element.textContent,
});

export const jobs = { links, urls, tree, selectors, text, metadata } satisfies Jobs;
