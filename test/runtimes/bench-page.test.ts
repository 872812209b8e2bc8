// The benchmark page in Firefox. The same tests run in Chromium from test/chromium/.

import { connect } from 'puppeteer-core';
import { testInput } from '../bench/page/input.js';
import { testRace } from '../bench/page/race.js';
import { testViews } from '../bench/page/views.js';
import { useBrowser } from '../bench/page/visit.js';
import { startFirefox } from './support/firefox.js';

/** Puppeteer's own `launch` would put all frames in one process, as no visitor's Firefox does. */
async function driveFirefox() {
  const { log, close } = await startFirefox('--remote-debugging-port=0');
  for await (const line of log) {
    const address = /WebDriver BiDi listening on (\S+)/.exec(line)?.[1];
    if (address === undefined) continue;
    const browser = await connect({
      browserWSEndpoint: `${address}/session`,
      protocol: 'webDriverBiDi',
    });
    return { newPage: () => browser.newPage(), close: () => browser.disconnect().finally(close) };
  }
  await close();
  throw new Error('Firefox ended before it could be driven.');
}

const open = useBrowser(driveFirefox);

testInput(open);
testViews(open);
testRace(open);
