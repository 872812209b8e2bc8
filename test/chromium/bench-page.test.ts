import { readFileSync } from 'node:fs';
import { extractLinks } from 'taglex';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { listen } from '../../bench/page/serve.js';
import { servePage } from '../../bench/page/site.js';
import { launchChromium } from '../support/chromium.js';

const SAMPLE = readFileSync(new URL('../../examples/sample.html', import.meta.url), 'utf8');

let site;
let browser;

beforeAll(async () => {
  site = await servePage();
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  site?.close();
});

function waitForSummary(page, text) {
  return page.locator('#summary', { hasText: text }).waitFor();
}

async function openPage(options) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  await page.goto(site.url);
  await waitForSummary(page, 'The sample');
  return page;
}

async function runRace(page) {
  await page.click('#race');
  await page.locator('#race-status', { hasText: 'Finished' }).waitFor({ timeout: 100_000 });
}

function linkRows(page) {
  return page.$$eval('#links tr', (rows) =>
    rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)),
  );
}

test('shows the sample and its links', async () => {
  const page = await openPage();
  expect(await page.textContent('#source')).toBe(SAMPLE);
  expect(await linkRows(page)).toEqual(
    extractLinks(SAMPLE).map(({ label, href }) => [label, href]),
  );
});

test('colours what is typed, by token', async () => {
  const page = await openPage();
  await page.fill('#editor', '<!doctype html><p id="a" b>x<!--c--><style><i></style>');
  await waitForSummary(page, 'Your HTML');
  const coloured = (colour) => page.locator(`#source .${colour}`).allTextContents();
  expect(await coloured('declaration')).toEqual(['<!doctype html>']);
  expect(await coloured('tag')).toEqual(['<p ', ' ', '>', '<style>', '</style>']);
  expect(await coloured('attribute')).toEqual(['id="', '"', 'b']);
  expect(await coloured('value')).toEqual(['a']);
  expect(await coloured('text')).toEqual(['x']);
  expect(await coloured('comment')).toEqual(['<!--c-->']);
  expect(await coloured('verbatim')).toEqual(['<i>']);
});

test('reads a dropped file in its own encoding', async () => {
  const page = await openPage();
  const bytes = [...Buffer.from('<meta charset=windows-1251><a href=/>\xec\xe8\xf0</a>', 'latin1')];
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(content)], 'legacy.html'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, bytes);
  await waitForSummary(page, 'legacy.html');
  expect(await linkRows(page)).toEqual([['мир', '/']]);
});

test('races every contender, and draws a bar for each', async () => {
  const page = await openPage();
  await runRace(page);
  const lanes = await page.$$eval('.lane', (all) =>
    all.map((lane) => ({
      label: lane.querySelector('.label').textContent,
      figure: lane.querySelector('.figure').textContent,
      width: Number.parseFloat(lane.querySelector('.bar').style.width),
    })),
  );
  const labels = new Set(lanes.map(({ label }) => label));
  expect([...labels]).toEqual(['taglex', 'htmlparser2', 'parse5', 'DOMParser']);
  expect(lanes.filter(({ figure, width }) => !(/\d MB\/s/.test(figure) && width > 0))).toEqual([]);
  expect(await page.getAttribute('#progress', 'value')).toBe('1');
});

test('shows HTML only as text and fetches nothing, even without its policy', async () => {
  const requests = [];
  const bait = await listen((request, response) => {
    requests.push(request.url);
    response.end();
  });
  onTestFinished(bait.close);
  const html = `<link rel=stylesheet href=${bait.url}css><script src=${bait.url}js></script>
    <style>@import "${bait.url}import";</style><iframe src=${bait.url}frame></iframe>
    <a href="<img src=${bait.url}href>">&lt;img src=${bait.url}label></a><img src=${bait.url}img>`;
  const page = await openPage({ bypassCSP: true });
  const file = { name: '<img src=x>.html', mimeType: 'text/html', buffer: Buffer.from(html) };
  await page.setInputFiles('#file', file);
  await waitForSummary(page, file.name);
  await runRace(page);

  expect(await page.textContent('#source')).toBe(html);
  expect(await linkRows(page)).toEqual([
    [`<img src=${bait.url}label>`, `<img src=${bait.url}href>`],
  ]);
  expect(await page.locator('body :is(img, a, iframe, script, style, link)').count()).toBe(0);
  expect(requests).toEqual([]);
});

test('lays out a 5 MB paste one part at a time, and takes new input during its race', async () => {
  const page = await openPage();
  await page.evaluate(() => {
    const paragraph = (_, index) => `<p><a href="/${index}">${'text '.repeat(15)}</a></p>\n`;
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', Array.from({ length: 50_000 }, paragraph).join(''));
    document.getElementById('editor').dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await waitForSummary(page, '5.2 MB, 300,000 tokens, 50,000 links');
  expect(await page.inputValue('#editor')).toBe('');
  expect(await page.locator('*').count()).toBeLessThan(5000);

  await page.getByLabel('Next links').click();
  expect((await linkRows(page))[0][1]).toBe('/100');
  await page.getByLabel('Next part of the source').click();
  expect(await page.textContent('#source')).toContain('href="/150"');

  await page.click('#race');
  await page.locator('#race-status', { hasText: 'Timing' }).waitFor();
  await page.click('#sample');
  await waitForSummary(page, 'The sample');
  expect(await page.textContent('#race-status')).toBe('');
  expect(await page.isEnabled('#race')).toBe(true);
});

test('fits a narrow screen', async () => {
  const page = await openPage({ viewport: { width: 340, height: 700 } });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});
