import { createLocator, extractLinks, extractUrls } from 'taglex';
import { extractMarkdown, extractMetadata, extractText } from 'taglex/content';
import { expect, test } from 'vitest';
import {
  chooseView,
  click,
  countOf,
  dropFile,
  enter,
  fill,
  LONG_PAGE,
  press,
  rowsOf,
  SAMPLE,
  textOf,
  valueIn,
} from './visit.js';

const baseUrl = 'https://example.com/harbour/';
const lineOf = (offset) => String(createLocator(SAMPLE)(offset).line);

/** Gives the message that describes a field. It must be on the screen, just below that field. */
async function problemOf(page, selector) {
  const { text, isInvalid, gap, roomBelow } = await page.$eval(selector, (field) => {
    const message = document.getElementById(field.getAttribute('aria-describedby'));
    const { top, bottom } = message.getBoundingClientRect();
    return {
      text: message.textContent,
      isInvalid: field.ariaInvalid === 'true',
      gap: top - field.getBoundingClientRect().bottom,
      roomBelow: innerHeight - bottom,
    };
  });
  expect(isInvalid).toBe(text !== '');
  expect(Math.abs(gap)).toBeLessThan(30);
  expect(roomBelow).toBeGreaterThan(0);
  return text;
}

const focusedLabel = (page) => page.evaluate(() => document.activeElement.ariaLabel);

export function testViews(open) {
  test('shows what the library finds in the sample', async () => {
    const page = await open();
    expect(await textOf(page, '#source pre')).toBe(SAMPLE);
    expect(await rowsOf(page)).toEqual(
      extractLinks(SAMPLE).map(({ start, label, href }) => [lineOf(start), label, href]),
    );
    await fill(page, '#address', baseUrl);
    await chooseView(page, 'URLs');
    expect((await rowsOf(page)).map(([, ...cells]) => cells)).toEqual(
      extractUrls(SAMPLE, { baseUrl }).map(({ tag, attribute, url }) => [
        `${tag} ${attribute}`,
        url,
      ]),
    );
    const resultOf = async (view) => {
      await chooseView(page, view);
      return textOf(page, '#text-result pre');
    };
    expect(await resultOf('Text')).toBe(extractText(SAMPLE));
    expect(await resultOf('Markdown')).toBe(extractMarkdown(SAMPLE, { baseUrl }));
    expect(JSON.parse(await resultOf('Metadata'))).toEqual(extractMetadata(SAMPLE, { baseUrl }));
  });

  test('lists the matches of a selector, and marks each in the source', async () => {
    const page = await open();
    await fill(page, '#editor', '<table>\n<tr><td>a <b>b</b></td><td>c</table>');
    await chooseView(page, 'Selector');
    await fill(page, '#query', 'tbody td');
    expect(await rowsOf(page)).toEqual([
      ['2', 'td', 'a b'],
      ['2', 'td', 'c'],
    ]);
    await page.click('.place');
    expect(await textOf(page, '#source mark')).toBe('<td>a <b>b</b></td>');
  });

  test('marks a URL where it is written', async () => {
    const page = await open();
    await fill(page, '#editor', '<style>\np { background: url(/sea.png) }</style>');
    await chooseView(page, 'URLs');
    expect(await rowsOf(page)).toEqual([['2', 'style', '/sea.png']]);
    await page.click('.place');
    expect(await textOf(page, '#source mark')).toBe('/sea.png');
  });

  test('explains a wrong selector beside its field', async () => {
    const page = await open({ height: 800 });
    await chooseView(page, 'Selector');
    await fill(page, '#query', 'a:hover');
    expect(await problemOf(page, '#query')).toContain(':hover');
    expect(await rowsOf(page)).toEqual([]);
    await fill(page, '#query', 'td:contains(High)');
    expect(await problemOf(page, '#query')).toBe('');
  });

  test.each(['example.com', 'localhost:3000'])(
    'explains the address %s beside its field, and does not blame the links',
    async (address) => {
      const page = await open({ height: 800 });
      const asWritten = await rowsOf(page);
      await fill(page, '#address', address);
      expect(await problemOf(page, '#address')).toContain('whole URL');
      expect(await rowsOf(page)).toEqual(asWritten);
      await fill(page, '#address', `http://${address}`);
      expect(await problemOf(page, '#address')).toBe('');
      expect((await rowsOf(page))[0][2]).toBe(`http://${address}/`);
      await fill(page, '#address', ' ');
      expect(await problemOf(page, '#address')).toBe('');
    },
  );

  test('warns of broken JSON-LD', async () => {
    const page = await open();
    await chooseView(page, 'Metadata');
    await fill(page, '#editor', '<script type="application/ld+json">{</script>');
    expect(await textOf(page, '#result-problem')).toContain('JSON');
  });

  test('drops the filters for a new input, and keeps the selector', async () => {
    const page = await open();
    await chooseView(page, 'Selector');
    await fill(page, '#query', 'a');
    for (const view of ['URLs', 'Links']) {
      await chooseView(page, view);
      await fill(page, '#query', 'buoys');
    }
    await dropFile(page, 'other.html', '<a href=/other></a><p>');
    expect([await valueIn(page, '#query'), await textOf(page, '#row-count')]).toEqual([
      '',
      '1 link',
    ]);
    await chooseView(page, 'URLs');
    expect(await textOf(page, '#row-count')).toBe('1 URL');
    await chooseView(page, 'Selector');
    expect(await valueIn(page, '#query')).toBe('a');
  });

  test.each([
    ['Text', extractText],
    ['Markdown', extractMarkdown],
  ])('offers the main content as %s', async (view, extract) => {
    const page = await open();
    expect(await (await page.$('#main')).isVisible()).toBe(false);
    await chooseView(page, view);
    await click(page, '#main');
    const main = await textOf(page, '#text-result pre');
    expect(main).toBe(extract(SAMPLE, { main: true }));
    expect(main).not.toContain("This week's");
    expect(await textOf(page, '#code')).toContain('main: true');
    await click(page, '#main');
    expect(await textOf(page, '#text-result pre')).toBe(extract(SAMPLE));
    expect(await textOf(page, '#code')).not.toContain('main');
  });

  test('gives a table one stop for Tab, and its rows to the arrow keys', async () => {
    const page = await open();
    await dropFile(page, 'links.html', '<a href=/>x</a>\n'.repeat(100));
    await page.focus('#query');
    // Firefox also stops at whatever scrolls.
    await page.$eval('#rows', (rows) => rows.setAttribute('tabindex', '-1'));
    for (const [key, line] of [
      ['Tab', 1],
      ['End', 100],
      ['ArrowUp', 99],
      ['Home', 1],
      ['ArrowDown', 2],
    ]) {
      await page.keyboard.press(key);
      expect(await focusedLabel(page)).toBe(`Show line ${line} of the source`);
    }
    await page.keyboard.press('Tab');
    expect(await focusedLabel(page)).toBe('Job to race');
    await press(page, '#job', 'Shift+Tab');
    expect(await focusedLabel(page)).toBe('Show line 2 of the source');
  });

  test('colours by token, and strikes out what belongs to none', async () => {
    const page = await open();
    await fill(page, '#editor', '<!doctype html><p id="a" b>x<!--c--></><style><i></style><a b="');
    const coloured = (colour) =>
      page.$$eval(`#source .${colour}`, (runs) => runs.map((run) => run.textContent));
    expect(await coloured('declaration')).toEqual(['<!doctype html>']);
    expect(await coloured('tag')).toEqual(['<p ', ' ', '>', '<style>', '</style>']);
    expect(await coloured('attribute')).toEqual(['id="', '"', 'b']);
    expect(await coloured('value')).toEqual(['a']);
    expect(await coloured('text')).toEqual(['x']);
    expect(await coloured('comment')).toEqual(['<!--c-->']);
    expect(await coloured('verbatim')).toEqual(['<i>']);
    expect(await coloured('dropped')).toEqual(['</>', '<a b="']);
  });

  test('shows the rest of a long address on request', async () => {
    const page = await open();
    const href = `/${'😀'.repeat(400)}`;
    await fill(page, '#editor', `<a href="${href}">`);
    expect((await rowsOf(page))[0][2]).toBe(`${href.slice(0, 301)}… 500 more`);
    await press(page, '.place', 'Tab');
    await page.keyboard.press('Enter');
    expect((await rowsOf(page))[0][2]).toBe(href);
  });

  test('reaches any place in 5 MB by part, line or search', async () => {
    const page = await open();
    await dropFile(page, 'long.html', LONG_PAGE);
    expect(await countOf(page, '*')).toBeLessThan(5000);
    await enter(page, '#source .pager input', '200');
    await page.click('#source .pager .next');
    expect(await textOf(page, '#source pre')).toBe(LONG_PAGE.slice(2_400_000, 2_412_000));
    await enter(page, '#source .line input', '40001');
    expect(await textOf(page, '#source mark')).toBe(`${LONG_PAGE.split('\n')[40_000]}\n`);

    const found = async () => [
      await textOf(page, '#source output'),
      await textOf(page, '#source mark'),
      await valueIn(page, '#source .line input'),
    ];
    await fill(page, '#source .finder input', 'HREF="/4999');
    expect(await found()).toEqual(['1 of 11', 'href="/4999', '5000']);
    await press(page, '#source .finder input', 'Shift+Enter');
    expect(await found()).toEqual(['11 of 11', 'href="/4999', '50000']);
    await fill(page, '#source .finder input', '(.');
    expect(await textOf(page, '#source output')).toBe('Not found');
  });

  test('reaches any of 50,000 links, and its place in the source', async () => {
    const page = await open();
    await dropFile(page, 'long.html', LONG_PAGE);
    await enter(page, '#row-pager input', '9999');
    await click(page, '#row-pager .previous');
    expect((await rowsOf(page))[0][2]).toBe('/49800');
    await fill(page, '#query', '/31415');
    expect(await textOf(page, '#row-count')).toBe('1 of 50,000 links');
    await page.click('[aria-label="Show line 31,416 of the source"]');
    expect(await textOf(page, '#source mark')).toBe('<a href="/31415">');
    const mark = await (await page.$('#source mark')).boundingBox();
    const screen = await (await page.$('#source pre')).boundingBox();
    expect(mark.y).toBeGreaterThanOrEqual(screen.y);
    expect(mark.y).toBeLessThan(screen.y + screen.height);
  });

  test('changes the view and the job by the arrow keys', async () => {
    const page = await open();
    await press(page, '#tabs :checked', 'ArrowRight');
    expect(await textOf(page, '#row-count')).toBe(`${extractUrls(SAMPLE).length} URLs`);
    expect(await valueIn(page, '#job')).toBe('urls');
  });

  test.each([320, 900])('fits a screen of %i pixels', async (width) => {
    const page = await open({ width });
    await dropFile(page, `${'long'.repeat(30)}.html`, LONG_PAGE);
    await fill(page, '#source .finder input', 'text');
    const clipped = await page.$$eval('.panel *', (all) => {
      const rightOf = (element) => element.getBoundingClientRect().right;
      return all
        .filter(
          (element) => rightOf(element) > Math.min(rightOf(element.closest('.panel')), innerWidth),
        )
        .map((element) => element.cloneNode().outerHTML);
    });
    expect(clipped).toEqual([]);
    for (const field of ['#source .finder input', '#query', '#address'])
      expect((await (await page.$(field)).boundingBox()).width, field).toBeGreaterThan(150);
  });
}
