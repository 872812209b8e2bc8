import { extractLinks } from 'taglex';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../support/chromium.js';
import { realPages } from '../support/outside-data.js';

const ADDRESS = 'https://site.test/section/page.html?q=1';

const browser = await launchChromium();
afterAll(() => browser.close());
const tab = await browser.newPage();
await tab.route('**', (route) =>
  route.request().url() === ADDRESS
    ? route.fulfill({ contentType: 'text/html', body: '' })
    : route.abort(),
);
await tab.goto(ADDRESS);

/** Each `href` attribute with its `a.href`, or with null if that does not parse. */
function resolveInBrowser(html) {
  const anchors = new DOMParser().parseFromString(html, 'text/html').querySelectorAll('a[href]');
  return Array.from(anchors)
    .filter((anchor) => anchor instanceof HTMLAnchorElement)
    .map((anchor) => [anchor.getAttribute('href'), anchor.protocol === ':' ? null : anchor.href]);
}

/**
 * Chromium percent-encodes `|` in paths, and `'` in the queries of schemes such as mailto.
 * Node's URL leaves them, so only there may the two differ.
 */
function inChromiumSpelling(url) {
  if (!url) return url;
  const [, path, query, fragment] = /^([^?#]*)([^#]*)(.*)$/s.exec(url);
  const spelledPath = /^https?:/.test(path) ? path.replace(/\|/g, encodeURIComponent) : path;
  return spelledPath + query.replaceAll("'", '%27') + fragment;
}

test.each(realPages())("$name resolves as Chromium's a.href does", async ({ text }) => {
  const ours = new Map(
    extractLinks(text, { baseUrl: ADDRESS }).map(({ href, url }) => [
      href,
      inChromiumSpelling(url),
    ]),
  );
  const theirs = await tab.evaluate(resolveInBrowser, text);
  expect(
    theirs
      .filter(([href, url]) => ours.get(href) !== url)
      .map(([href, url]) => ({ href, url, ours: ours.get(href) })),
  ).toEqual([]);
});
