// The browser's own parser. This module needs a window.

import { asText } from '../work/input.js';
import type { Html, Jobs } from '../work/types.js';
import { collapseSpace, sink, useLinks } from '../work/use.js';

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

export const jobs = { links, tree } satisfies Jobs;
