import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { resolvePlain, splitBase } from '../../dist/src/resolve/plain-references.js';
import { launchChromium } from '../support/chromium.js';
import { BASES, reference } from '../support/references.js';

test("where the shortcut has an answer, it is that of Chromium's URL too", async () => {
  const references = await fc.sample(reference, { seed: 2, numRuns: 20_000 });
  const answers = BASES.filter(splitBase)
    .flatMap((base) => references.map((each) => [each, base, resolvePlain(each, splitBase(base))]))
    .filter(([, , url]) => url !== undefined);
  expect(answers.length).toBeGreaterThan(10_000);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const wrong = await page.evaluate(
    (json) => JSON.parse(json).filter(([each, base, url]) => URL.parse(each, base)?.href !== url),
    JSON.stringify(answers),
  );
  expect(wrong).toEqual([]);
});
