import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../support/chromium.js';
import { ENCODING_CASES } from '../support/encoding-cases.js';
import { serveSite } from '../support/site.js';

const browser = await launchChromium();
const page = await browser.newPage();
afterAll(() => browser.close());

test.for(ENCODING_CASES)('Chromium agrees on $title', async (each, { onTestFinished }) => {
  const headers = { 'content-type': each.contentType };
  const site = await serveSite({
    '/': (_, response) => response.writeHead(200, headers).end(each.bytes),
  });
  onTestFinished(site.close);
  await page.goto(site.origin);
  expect(await page.evaluate('document.characterSet.toLowerCase()')).toBe(each.choice.name);
});
