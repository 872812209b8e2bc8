import { HTMLRewriter } from 'html-rewriter-wasm';
import { LinkGatherer, useLinks } from '../jobs.js';

export const isAsync = true;

const encoder = new TextEncoder();

export async function links(page) {
  const gatherer = new LinkGatherer();
  const rewriter = new HTMLRewriter(() => {});
  rewriter.on('a[href]', {
    element: (anchor) => gatherer.start(anchor.getAttribute('href')),
    text: ({ text }) => gatherer.text(text),
  });
  try {
    await rewriter.write(typeof page === 'string' ? encoder.encode(page) : page);
    await rewriter.end();
  } finally {
    rewriter.free();
  }
  gatherer.end();
  return useLinks(gatherer.links);
}
