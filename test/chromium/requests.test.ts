// Chromium loads each page with scripts off. Every request is intercepted, and none leaves the machine.

import { extractUrls, rewriteUrls } from 'taglex';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../support/chromium.js';
import { realPages } from '../support/outside-data.js';

const ADDRESS = 'https://site.test/section/page.html';
const MIRROR = 'https://mirror.test/';
const contentType = 'text/html; charset=utf-8';

// Hints such as `preconnect` make no request that could be intercepted, so no host may resolve.
const browser = await launchChromium([
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
]);
afterAll(() => browser.close());
const context = await browser.newContext({ javaScriptEnabled: false, offline: true });
const tab = await context.newPage();
let visit;
await context.route('**', (route) => {
  const url = route.request().url();
  if (url === ADDRESS && !visit.isServed) {
    visit.isServed = true;
    return route.fulfill({ contentType, body: Buffer.from(visit.bytes) });
  }
  // Chromium reports a made-up address for any in this scheme.
  if (!url.startsWith('chrome-extension:')) visit.requests.push(url);
  // This kind of failure leaves the page in place when a refresh fails.
  return route.abort('aborted');
});

async function requestsOf(bytes) {
  visit = { bytes, isServed: false, requests: [] };
  await tab.goto(ADDRESS, { waitUntil: 'commit' });
  // Layout asks for the images and fonts of CSS. A refresh can keep `load` from ever coming.
  await tab.waitForLoadState('load', { timeout: 5000 }).catch(() => {});
  await tab.evaluate(() => document.documentElement.offsetHeight);
  const { requests } = visit;
  await tab.goto('about:blank');
  return requests;
}

/** Chromium upgrades mixed content, sends no fragment, and percent-encodes more than `URL`. */
function comparable(url) {
  return unescape(url.replace(/^http:/, 'https:').replace(/#.*/s, ''));
}

async function checkPage(bytes) {
  const options = { baseUrl: ADDRESS, contentType };
  const ours = new Set(extractUrls(bytes, options).map(({ url }) => comparable(url ?? '')));
  const requests = await requestsOf(bytes);
  expect(requests.filter((url) => !ours.has(comparable(url)))).toEqual([]);
  const mirrored = rewriteUrls(bytes, ({ valueStart }) => MIRROR + valueStart, options);
  const later = await requestsOf(mirrored);
  expect(later.filter((url) => !url.startsWith(MIRROR))).toEqual([]);
  return { requests, later };
}

test('each kind of URL is requested, and then only from the mirror', async () => {
  const page = `<base href=/b/><link rel=stylesheet href=link><body background=body>
    <style>@import "import"; p { background: \\75rl(esc\\61ped) } i { background: image-set("set" 1x) }</style>
    <p>a <i>b</i> <b style="background: url(&quot;attribute&quot;)">c</b> <img srcset="srcset 1x">
    <table><tr><td background=cell>d</table><video poster=poster></video>
    <div><template shadowrootmode=open><img src=shadow></template></div>
    <svg><style><![CDATA[@import "cdata";]]></style><image href=image /><rect mask="url(mask#m)" /></svg>
    <iframe srcdoc="<base href=https://site.test/in/><img src=srcdoc>"></iframe>`;
  const { requests, later } = await checkPage(Buffer.from(page));
  const urls = extractUrls(page, { baseUrl: ADDRESS }).map(({ url }) => comparable(url));
  expect(new Set(requests.map(comparable))).toEqual(new Set(urls));
  expect(new Set(later).size).toBe(urls.length);
});

test.each(realPages())(
  '$name requests only URLs that we find',
  { timeout: 60_000 },
  async ({ bytes }) => {
    await checkPage(bytes);
  },
);
