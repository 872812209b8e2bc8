// Bun's HTMLRewriter is native lol-html. This module runs under Bun.

import { LinkGatherer, useLinks } from '../jobs.js';

let gatherer;
const rewriter = new HTMLRewriter().on('a[href]', {
  element: (anchor) => gatherer.start(anchor.getAttribute('href')),
  text: ({ text }) => gatherer.text(text),
});

export function links(page) {
  gatherer = new LinkGatherer();
  rewriter.transform(page);
  gatherer.end();
  return useLinks(gatherer.links);
}
