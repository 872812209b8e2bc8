import { basename } from 'node:path';
import { launch } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { testInput } from '../bench/page/input.js';
import { testRace } from '../bench/page/race.js';
import { testViews } from '../bench/page/views.js';
import { expectNoResults, textOf, useBrowser } from '../bench/page/visit.js';
import { CHROMIUM_ARGUMENTS, findChromium } from '../support/chromium.js';

const open = useBrowser(() =>
  launch({
    executablePath: findChromium(),
    // As Playwright does for the other tests, since root can have no sandbox.
    args: [...CHROMIUM_ARGUMENTS, '--no-sandbox'],
  }),
);

testInput(open);
testViews(open);
testRace(open);

// Only Chromium's protocol can drag from the file system.
test('names a dropped folder, and shows no old results', async () => {
  const page = await open();
  const session = await page.createCDPSession();
  const data = { items: [], files: [import.meta.dirname], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 50, y: 50, data });
  }
  await page.waitForSelector('#input-problem::-p-text(It is a folder)');
  expect(await textOf(page, '#summary')).toBe(`${basename(import.meta.dirname)} was not read.`);
  await expectNoResults(page);
});
