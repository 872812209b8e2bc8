import { expect, onTestFinished, test } from 'vitest';
import { fileHandler, listen } from '../../../bench/page/serve.js';
import { bundlePage } from '../../../bench/page/site.js';
import { VIEWS } from '../../../bench/page/views.js';
import {
  chooseView,
  click,
  countOf,
  dropFile,
  fill,
  press,
  RACE_TIMEOUT,
  race,
  rowsOf,
  textOf,
  valueIn,
  waitForRace,
} from './visit.js';

const LONG = { timeout: RACE_TIMEOUT };

function chartsOf(page) {
  return page.$$eval('.chart', (charts) =>
    charts.map((chart) =>
      Array.from(chart.querySelectorAll('.lane'), (lane) => ({
        label: lane.querySelector('.label').textContent,
        note: lane.querySelector('.note').textContent,
        figure: lane.querySelector('.figure').textContent,
        width: Number.parseFloat(lane.querySelector('.bar').style.width),
      })),
    ),
  );
}

/** The page without its Content-Security-Policy, and with some of its files replaced. */
async function serveBare(replacements = {}) {
  const files = new Map([...(await bundlePage()), ...Object.entries(replacements)]);
  const site = await listen(fileHandler(files));
  onTestFinished(site.close);
  return site;
}

/** Answers at once, but for URLs in a frame, where it keeps its thread busy as a slow parser does. */
const STUCK_RACER = `onmessage = ({ data, ports: [port] }) => {
  while (self.document && data.job === 'urls');
  port.postMessage({ result: { milliseconds: 1, found: 1 } });
};`;

export function testRace(open) {
  test('races every job, and draws a bar for each contender', LONG, async () => {
    const page = await open();
    await race(page, 'all');
    const charts = await chartsOf(page);
    expect(charts.map((lanes) => lanes.map(({ label }) => label).join(', '))).toEqual([
      'taglex, htmlparser2, parse5, tag-soup, DOMParser',
      'taglex, htmlparser2, DOMParser',
      'taglex, htmlparser2, html-to-text, DOMParser',
      'taglex, turndown',
      'taglex, htmlparser2, DOMParser',
      'taglex, cheerio, cheerio on htmlparser2, node-html-parser, DOMParser',
      'taglex, htmlparser2, parse5, node-html-parser, DOMParser',
      'taglex, htmlparser2, parse5, tag-soup',
      'taglex, htmlparser2, tag-soup',
    ]);
    const hasBar = ({ figure, width }) => /\d MB\/s/.test(figure) && width > 0;
    expect(charts.flat().filter((lane) => !hasBar(lane))).toEqual([]);
    const [links, , , , metadata, selectors, tree] = charts;
    for (const lanes of [links, metadata, selectors, tree]) {
      expect(lanes.at(-1).note).toBe(lanes[0].note);
    }
    expect(await valueIn(page, '#progress')).toBe(1);
  });

  test('starts and stops by the keyboard, with a ring round the button', async () => {
    const page = await open();
    await page.select('#job', 'all');
    await press(page, '#job', 'Tab');
    const ring = await page.$eval('#race:focus-visible', (button) => {
      const { outlineStyle, outlineOffset } = getComputedStyle(button);
      return [outlineStyle, outlineOffset];
    });
    // The button has the ring's colour, so a ring inside it could not be seen.
    expect(ring).toEqual(['solid', '2px']);
    await page.keyboard.press('Enter');
    expect(await textOf(page, '#race')).toBe('Stop');
    await page.keyboard.press('Enter');
    expect(await textOf(page, '#race-status')).toBe('Stopped');
  });

  test('ends a race when the input changes', async () => {
    const page = await open();
    await page.select('#job', 'all');
    await page.click('#race');
    await click(page, '#sample');
    expect(await textOf(page, '#race-status')).toBe('');
    expect(await textOf(page, '#race')).toBe('Race');
  });

  test('keeps the results of a race through other views, until the input changes', async () => {
    const page = await open(await serveBare({ 'racer.js': STUCK_RACER }));
    await race(page, 'links');
    const [finished] = await chartsOf(page);
    await chooseView(page, 'Text');
    expect(await valueIn(page, '#job')).toBe('text');
    expect((await chartsOf(page)).slice(1)).toEqual([finished]);
    await chooseView(page, 'Links');
    expect(await chartsOf(page)).toEqual([finished]);
    await click(page, '#sample');
    expect(await textOf(page, '#charts')).not.toContain('MB/s');
  });

  test('can stop a contender that blocks its frame, or else gives it up', LONG, async () => {
    const page = await open(await serveBare({ 'racer.js': STUCK_RACER }));
    await race(page, 'urls');
    expect((await chartsOf(page))[0].at(-1)).toMatchObject({
      figure: 'no result',
      note: 'It took more than 30 seconds.',
    });
    await page.click('#race');
    await waitForRace(page, 'Timing DOMParser');
    expect((await chartsOf(page))[0].at(-1).note).toBe('');
    await page.click('#race');
    expect(await textOf(page, '#race-status')).toBe('Stopped');
    expect(await countOf(page, 'iframe')).toBe(0);
    await race(page, 'links');
    expect((await chartsOf(page))[0].at(-1).note).toBe('links: 1');
  });

  test('shows HTML only as text and fetches nothing, even without its policy', LONG, async () => {
    const requests = [];
    const bait = await listen((request, response) => {
      requests.push(request.url);
      response.end();
    });
    onTestFinished(bait.close);
    const image = (name) => `<img src=${bait.url}${name}>`;
    const html = `<title>${image('title')}</title><link rel=stylesheet href=${bait.url}css>
      <script src=${bait.url}js></script><style>@import "${bait.url}import";</style>
      <a href="${image('href')}">&lt;${image('label').slice(1)}</a>${image('img')}
      <iframe src=${bait.url}frame></iframe><video poster=${bait.url}poster src=${bait.url}video>`;
    const page = await open(await serveBare());
    await dropFile(page, `${image('name')}.html`, html);
    expect(await textOf(page, '#source pre')).toBe(html);
    expect(await rowsOf(page)).toEqual([['3', image('label'), image('href')]]);
    await fill(page, '#address', bait.url);
    for (const { title } of Object.values(VIEWS)) {
      await chooseView(page, title);
      expect(await countOf(page, 'body :is(img, a, iframe, script, style, link)')).toBe(0);
    }
    // These two have the contenders that build a document of the browser's.
    await race(page, 'text');
    await race(page, 'markdown');
    expect(requests).toEqual([]);
  });
}
