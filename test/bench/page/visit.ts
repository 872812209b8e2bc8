// What a visitor does on the benchmark page, and sees there. Puppeteer does it, since
// Playwright cannot drive an ordinary Firefox.

import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { servePage } from '../../../bench/page/site.js';

export const SAMPLE = readFileSync(
  new URL('../../../examples/sample.html', import.meta.url),
  'utf8',
);
export const RACE_TIMEOUT = 280_000;

const paragraph = (_, index) => `<p><a href="/${index}">${'text '.repeat(15)}</a></p>\n`;
export const LONG_PAGE = Array.from({ length: 50_000 }, paragraph).join('');

/** Returns a function that opens the page in a new tab. An uncaught error there fails the test. */
export function useBrowser(launch) {
  let site;
  let browser;
  beforeAll(async () => {
    site = await servePage();
    browser = await launch();
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });
  return async ({ url = site.url, width = 1280, height = 900 } = {}) => {
    const page = await browser.newPage();
    await page.setViewport({ width, height });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    await settled(page);
    return page;
  };
}

export function settled(page) {
  return page.waitForSelector('[aria-busy="true"]', { hidden: true });
}

export function textOf(page, selector) {
  return page.$eval(selector, (element) => element.textContent);
}

export function valueIn(page, selector) {
  return page.$eval(selector, (field) => field.value);
}

export function countOf(page, selector) {
  return page.$$eval(selector, (all) => all.length);
}

/** `keys` is one, or a chord such as 'Shift+Enter'. */
export async function press(page, selector, keys) {
  await page.focus(selector);
  for (const key of keys.split('+')) await page.keyboard.down(key);
  for (const key of keys.split('+').reverse()) await page.keyboard.up(key);
  await settled(page);
}

export async function fill(page, selector, text) {
  await page.focus(selector);
  await page.$eval(selector, (field) => field.select());
  await page.evaluate((typed) => document.execCommand('insertText', false, typed), text);
  await settled(page);
}

export async function enter(page, selector, text) {
  await fill(page, selector, text);
  await press(page, selector, 'Enter');
}

export async function click(page, selector) {
  await page.click(selector);
  await settled(page);
}

export function chooseView(page, title) {
  return click(page, `::-p-xpath(//*[@id="tabs"]/label[.="${title}"])`);
}

/** Through the real clipboard, since Firefox gives a made-up event no data. */
export async function paste(page, text) {
  await page.evaluate((copied) => {
    document.oncopy = (event) => {
      event.clipboardData.setData('text/plain', copied);
      event.preventDefault();
    };
  }, text);
  await press(page, '#editor', 'Control+c');
  await press(page, '#editor', 'Control+v');
}

/** `content` is text, or a file if it has a name. Returns whether the browser may act on the drop. */
export async function drop(page, selector, content, name = undefined) {
  const isAllowed = await page.$eval(
    selector,
    (target, { data, name }) => {
      const dataTransfer = new DataTransfer();
      if (name) dataTransfer.items.add(new File([Uint8Array.fromBase64(data)], name));
      else dataTransfer.setData('text/plain', data);
      const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
      return target.dispatchEvent(event);
    },
    { data: name ? Buffer.from(content).toString('base64') : content, name },
  );
  await settled(page);
  return isAllowed;
}

export function dropFile(page, name, content) {
  return drop(page, 'body', content, name);
}

export function rowsOf(page) {
  return page.$$eval('tbody tr', (rows) =>
    rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)),
  );
}

export async function expectNoResults(page) {
  expect(await valueIn(page, '#editor')).toBe('');
  expect(await textOf(page, '#source pre')).toBe('');
  expect(await rowsOf(page)).toEqual([]);
  expect(await countOf(page, '#race:disabled')).toBe(1);
}

export function waitForRace(page, status) {
  return page.waitForSelector(`#race-status::-p-text(${status})`, { timeout: RACE_TIMEOUT });
}

export async function race(page, job) {
  await page.select('#job', job);
  await page.click('#race');
  await waitForRace(page, 'Finished');
}
