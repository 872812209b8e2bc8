// Outside data is found through environment variables. Without it, its tests are skipped with a line
// on how to get it, unless TAGLEX_REQUIRE_DATA is set.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readCases } from './html5lib-tokenizer.js';

const HOW_TO_GET = {
  TAGLEX_HTML5LIB: 'a checkout of https://github.com/html5lib/html5lib-tests at commit 9329e64',
  TAGLEX_PAGES:
    'a folder of .html files, such as the sources in test/test-pages of mozilla/readability',
  TAGLEX_CASES: 'a JSON file of link cases, in the format that docs/development.md gives',
  TAGLEX_MORE_CASES: 'a JSON file of further cases, in the format that docs/development.md gives',
  TAGLEX_CONTENT_CASES:
    'a JSON file of content cases, in the format that docs/development.md gives',
  TAGLEX_ARTICLES: 'a folder of labelled articles, packed as docs/development.md says',
  TAGLEX_LOL_HTML: "a folder with lol-html's selector cases, packed as docs/development.md says",
};

/** The path in `variable`, or undefined if tests that need it are to be skipped. */
export function outsidePath(variable) {
  const path = process.env[variable];
  if (path && existsSync(path)) return path;
  const advice = `Set ${variable} to ${HOW_TO_GET[variable]}.`;
  if (path || process.env.TAGLEX_REQUIRE_DATA) throw new Error(`Missing test data. ${advice}`);
  process.stderr.write(`Skipping some tests. ${advice}\n`);
  return undefined;
}

/** The pages of htmlparser-benchmark and of TAGLEX_PAGES, as `{ name, bytes, text }`. */
export function realPages() {
  const manifest = createRequire(import.meta.url).resolve('htmlparser-benchmark/package.json');
  const folders = [join(dirname(manifest), 'files'), outsidePath('TAGLEX_PAGES')];
  return folders.filter(Boolean).flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.html'))
      .map((name) => {
        const bytes = readFileSync(join(folder, name));
        return { name, bytes, text: bytes.toString() };
      }),
  );
}

/** The cases of html5lib's tokenizer suite. */
export function tokenizerCases() {
  const suite = outsidePath('TAGLEX_HTML5LIB');
  if (suite === undefined) return [];
  const folder = join(suite, 'tokenizer');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.test'))
    .flatMap((name) => readCases(JSON.parse(readFileSync(join(folder, name), 'utf8'))));
}

/** The entries of TAGLEX_ARTICLES, each with its `bytes`. */
export function articles() {
  const folder = outsidePath('TAGLEX_ARTICLES');
  const entries = folder ? JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8')) : [];
  return entries.map((entry) => ({
    ...entry,
    bytes: gunzipSync(readFileSync(join(folder, entry.file))),
  }));
}
