// The sets of pages that the benchmark runs on. Each is a function that returns pages as bytes.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';

const require = createRequire(import.meta.url);
const BENCHMARK_PAGES = join(
  dirname(require.resolve('htmlparser-benchmark/package.json')),
  'files',
);
const HANDBOOK = '/usr/share/doc/debian-handbook/html';
const PYTHON_DOCS = '/usr/share/doc/python3.11/html/library';

export interface Input {
  title: string;
  read(): Buffer[];
  isAvailable?: boolean;
  /** Unless it is UTF-8. */
  encoding?: string;
}

type Piece = (index: number) => string;

export function sizeOf(pages: Uint8Array[]): number {
  return pages.reduce((sum, page) => sum + page.length, 0);
}

function readFolder(folder: string): Buffer[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.html?(?:\.gz)?$/i.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => (path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path)));
}

/** Pages of about 100 kB, made of `piece(0)`, `piece(1)` and so on. */
function generate(piece: Piece, head = '<!doctype html><meta charset="utf-8">'): string[] {
  let index = 0;
  return Array.from({ length: 60 }, () => {
    let page = head;
    while (page.length < 100_000) page += piece(index++);
    return page;
  });
}

/** Cycles through `items` in an order that has no short period for a branch predictor to learn. */
function pick<Item>(items: Item[], index: number): Item {
  return items[(Math.imul(index ^ (index >>> 3), 0x9e3779b1) >>> 12) % items.length];
}

function words(vocabulary: string[], separator: string, index: number): string {
  const length = pick([3, 8, 14, 25, 40], index);
  return Array.from({ length }, (_, at) => pick(vocabulary, index * 41 + at)).join(separator);
}

function paragraphs(vocabulary: string[], separator: string): Piece {
  return (index) =>
    `<p>${words(vocabulary, separator, index)} <a href="/page/${index}">${pick(vocabulary, index)}</a></p>\n`;
}

const JAPANESE = [
  '日本語の',
  '文章を',
  '解析する',
  'ために、',
  '高速な',
  '字句解析器が',
  '必要です。',
  '東京',
];
const RUSSIAN = ['быстрый', 'разбор', 'страницы', 'и', 'поиск', 'ссылок,', 'в', 'тексте.'];
const ENTITIES = [
  '&lt;div&gt;',
  'a',
  '&amp;&amp;',
  'caf&eacute;',
  '&#8212;',
  '&quot;x&quot;',
  '&nbsp;',
  '&#x1F642;',
];
const SMALL_TAGS = [
  '<b>x</b>',
  '<i></i>',
  '<br>',
  '<td>1</td>',
  '<li>',
  '<a href=#>y</a>',
  '<span></span>',
];

function toBytes(pages: string[]): Buffer[] {
  return pages.map((page) => Buffer.from(page));
}

function toWindows1251(page: string): Buffer {
  const cyrillicShift = 0x410 - 0xc0;
  return Buffer.from(
    Array.from(page, (letter) => letter.charCodeAt(0)).map((code) =>
      code > 0x7f ? code - cyrillicShift : code,
    ),
  );
}

/** Pieces of real pages that start at a tag. */
function snippets(): Buffer[] {
  return readFolder(BENCHMARK_PAGES).flatMap((page) => {
    const text = page.toString();
    const starts = Array.from(text.matchAll(/<(?:p|li|div)\b/g), (tag) => tag.index).slice(0, 60);
    return toBytes(starts.map((start) => text.slice(start, start + 200)));
  });
}

function folderInput(title: string, folder = ''): Input {
  return {
    title,
    isAvailable: existsSync(folder),
    read: () => readFolder(folder),
  };
}

export const INPUTS: Record<string, Input> = {
  pages: folderInput('htmlparser-benchmark', BENCHMARK_PAGES),
  recent: folderInput('the pages in TAGLEX_PAGES', process.env.TAGLEX_PAGES),
  articles: folderInput('the pages in TAGLEX_ARTICLES', process.env.TAGLEX_ARTICLES),
  handbook: folderInput('debian-handbook, English', `${HANDBOOK}/en-US`),
  handbookJa: folderInput('debian-handbook, Japanese', `${HANDBOOK}/ja-JP`),
  python: folderInput('python3.11-doc', PYTHON_DOCS),
  snippets: { title: '200-byte snippets', read: snippets },
  huge: {
    title: 'one 50 MB page',
    read: () => [Buffer.concat([...readFolder(BENCHMARK_PAGES), ...readFolder(BENCHMARK_PAGES)])],
  },
  cjk: { title: 'CJK text', read: () => toBytes(generate(paragraphs(JAPANESE, ''))) },
  entities: {
    title: 'text dense with entities',
    read: () => toBytes(generate(paragraphs(ENTITIES, ' '))),
  },
  tags: { title: 'dense tags', read: () => toBytes(generate((index) => pick(SMALL_TAGS, index))) },
  crlf: {
    title: 'CR LF files',
    read: () =>
      toBytes(readFolder(BENCHMARK_PAGES).map((page) => page.toString().replace(/\r?\n/g, '\r\n'))),
  },
  legacy: {
    title: 'windows-1251',
    encoding: 'windows-1251',
    read: () =>
      generate(paragraphs(RUSSIAN, ' '), '<meta charset="windows-1251">').map(toWindows1251),
  },
};

/** Anything that is not the name of a set is a folder. */
export function findInput(name: string): Input {
  return Object.hasOwn(INPUTS, name) ? INPUTS[name] : folderInput(name, name);
}
