import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  click,
  drop,
  dropFile,
  expectNoResults,
  fill,
  LONG_PAGE,
  paste,
  press,
  rowsOf,
  SAMPLE,
  settled,
  textOf,
} from './visit.js';

const CYRILLIC_LINK = '<a href=/>\xec\xe8\xf0</a>';

async function chooseEncoding(page, name) {
  await page.select('#encoding', name);
  await settled(page);
}

export function testInput(open) {
  test("gives a file's own size and encoding", async () => {
    const page = await open();
    const bytes = Buffer.from(`<meta charset=windows-1251>${CYRILLIC_LINK}`, 'latin1');
    await dropFile(page, 'legacy.html', bytes);
    expect(await textOf(page, '#summary')).toBe(
      'legacy.html: 44 bytes, windows-1251 as it declares, 4 tokens',
    );
    expect(await textOf(page, '#input-problem')).toBe('');
    expect(await rowsOf(page)).toEqual([['1', 'мир', '/']]);
  });

  test.each([
    ['windows-1251', Buffer.from(CYRILLIC_LINK, 'latin1'), 'not valid utf-8'],
    ['utf-16be', Buffer.from('<a href=/>мир</a>', 'utf16le').swap16(), 'look like UTF-16'],
  ])('warns of undeclared %s, and reads it once it is chosen', async (name, bytes, warning) => {
    const page = await open();
    await dropFile(page, 'bare.html', bytes);
    expect(await textOf(page, '#input-problem')).toContain(warning);
    await chooseEncoding(page, name);
    expect(await textOf(page, '#summary')).toContain(`${name} as chosen`);
    expect(await textOf(page, '#input-problem')).toBe('');
    expect(await rowsOf(page)).toEqual([['1', 'мир', '/']]);
  });

  test('names an empty file and a binary one, and takes a page with a stray control', async () => {
    const page = await open();
    await dropFile(page, 'page.gz', gzipSync(SAMPLE));
    expect(await textOf(page, '#summary')).toBe('page.gz was not read.');
    expect(await textOf(page, '#input-problem')).toContain('binary data');
    await expectNoResults(page);
    await dropFile(page, 'stray.html', '<p>\x01');
    expect(await textOf(page, '#source pre')).toBe('<p>\x01');
    await dropFile(page, 'blank.html', '');
    expect(await textOf(page, '#summary')).toBe('blank.html is empty.');
    await expectNoResults(page);
  });

  test('shows no old results when a file cannot be read', async () => {
    const page = await open();
    const folder = mkdtempSync(join(tmpdir(), 'taglex-page-'));
    writeFileSync(join(folder, 'gone.html'), '<a href=/>here</a>');
    await (await page.$('#file')).uploadFile(join(folder, 'gone.html'));
    await page.waitForSelector('td::-p-text(here)');
    rmSync(folder, { recursive: true });
    await chooseEncoding(page, 'utf-8');
    expect(await textOf(page, '#summary')).toBe('gone.html was not read.');
    await expectNoResults(page);
  });

  test('empties the box for a refused file, and lets the visitor type again', async () => {
    const page = await open();
    await dropFile(page, 'page.gz', gzipSync(SAMPLE));
    await press(page, '#editor', 'x');
    expect(await textOf(page, '#source pre')).toBe('x');
  });

  test('keeps a long paste, and what was typed, until it is cleared', async () => {
    const page = await open();
    await fill(page, '#editor', '<a href=/typed></a>');
    await paste(page, LONG_PAGE);
    await press(page, '#editor', 'x');
    await paste(page, 'short');
    expect(await textOf(page, '#summary')).toBe('Your HTML: 5.2 MB, 300,002 tokens');
    expect((await rowsOf(page))[0]).toEqual(['1', '', '/typed']);

    await click(page, '#clear');
    await expectNoResults(page);
    await page.keyboard.type('<b>');
    await settled(page);
    expect(await textOf(page, '#source pre')).toBe('<b>');
  });

  test('keeps a long file from a keystroke', async () => {
    const page = await open();
    await dropFile(page, 'long.html', LONG_PAGE.slice(0, 50_001));
    await press(page, '#editor', 'x');
    expect(await textOf(page, '#summary')).toContain('long.html: 50.0 kB');
  });

  test('leaves dragged text to the fields, and elsewhere ignores it', async () => {
    const page = await open();
    expect(await drop(page, '#editor', 'dragged')).toBe(true);
    expect(await drop(page, '#source pre', 'dragged')).toBe(false);
    expect(await textOf(page, '#source pre')).toBe(SAMPLE);
  });
}
