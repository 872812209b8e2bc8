// Crawls one site with Crawlee, which fetches, retries and stores, while taglex reads the pages.
// Usage: npx tsx crawlee.ts <address>

import { HttpCrawler } from '@crawlee/http';
import { extractLinks, type LinkOptions } from 'taglex';
import { extractMarkdown, extractMetadata } from 'taglex/content';
import { pagesOfSameSite } from './same-site.js';

/** What is stored of each page. Add here whatever else you want of it. */
function readPage(bytes: Uint8Array, options: LinkOptions) {
  return {
    title: extractMetadata(bytes, options).title,
    markdown: extractMarkdown(bytes, options),
    links: extractLinks(bytes, options).map(({ url, text }) => ({ url, text })),
  };
}

const crawler = new HttpCrawler({
  // Crawlee transcodes some bodies, which still declare their old encoding. Told that all are
  // UTF-8, it leaves the bytes alone, and taglex decodes them once, as a browser does.
  forceResponseEncoding: 'utf8',
  // Crawlee's default accepts any certificate.
  ignoreSslErrors: false,

  async requestHandler({ request, response, body, contentType, addRequests, pushData }) {
    if (response.statusCode !== 200 || !contentType.type.includes('html')) return;
    const url = request.loadedUrl;
    const options = { baseUrl: url, contentType: response.headers['content-type'] };
    const page = readPage(body as Buffer, options);
    await pushData({ url, ...page });
    const linked = page.links.map((link) => link.url);
    // The strategy drops a page that redirects to another site.
    await addRequests(
      pagesOfSameSite(linked, url).map((url) => ({ url, enqueueStrategy: 'same-origin' })),
    );
  },
});

await crawler.run([process.argv[2]]);
