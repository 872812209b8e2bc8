// Scores the main content of taglex and of Readability against the labels of TAGLEX_ARTICLES.
// Usage: npm run bench:score -- [--worst <count>] [--only <contender>]

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { decodeHtml } from 'taglex';
import { extractText } from 'taglex/content';
import { parsePage } from 'taglex/page';
import { mainText } from './contenders/readability.js';

interface Entry {
  file: string;
  encoding?: string;
  body?: string;
  with?: string[];
  without?: string[];
}

/** What was found rightly, found wrongly, and missed. */
interface Counts {
  right: number;
  wrong: number;
  missed: number;
}

const RUN_LENGTH = 4;
/** Every third page is held out: the method was not tuned on it. */
const HELD_OUT = 3;

const CONTENDERS: Record<string, (html: string) => string> = {
  taglex: (html) => extractText(html, { main: true }),
  readability: mainText,
  'whole text': (html) => extractText(html),
};

const collapse = (text: string): string => text.replace(/\s+/g, ' ').trim();
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const f1 = (precision: number, recall: number): number =>
  (2 * precision * recall) / (precision + recall) || 0;
const precisionOf = ({ right, wrong }: Counts): number => right / (right + wrong) || 0;
const recallOf = ({ right, missed }: Counts): number => right / (right + missed) || 0;

function runsOf(text: string): Map<string, number> {
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const runs = new Map<string, number>();
  for (let start = 0; start < Math.max(words.length - RUN_LENGTH + 1, 1); start++) {
    const run = words.slice(start, start + RUN_LENGTH).join(' ');
    runs.set(run, (runs.get(run) ?? 0) + 1);
  }
  return runs;
}

/** The labelled body has no headline. */
function countRuns(text: string, body: string, html: string): Counts {
  const headlines = parsePage(html)
    .querySelectorAll('h1')
    .map((each) => extractText(each));
  const found = runsOf(headlines.reduce((rest, each) => rest.replace(each, ''), text));
  const wanted = runsOf(body);
  const right = sum([...found].map(([run, count]) => Math.min(count, wanted.get(run) ?? 0)));
  return {
    right,
    wrong: sum([...found.values()]) - right,
    missed: sum([...wanted.values()]) - right,
  };
}

function countSegments(text: string, entry: Entry): Counts {
  const whole = collapse(text);
  const count = (segments: string[] = []): number =>
    segments.filter((each) => whole.includes(collapse(each))).length;
  const right = count(entry.with);
  return { right, wrong: count(entry.without), missed: (entry.with?.length ?? 0) - right };
}

/** Precision and recall are means over the pages. */
function scoreOfBodies(all: Counts[]): number {
  return f1(sum(all.map(precisionOf)) / all.length, sum(all.map(recallOf)) / all.length);
}

function scoreOfSegments(all: Counts[]): number {
  const [right, wrong, missed] = (['right', 'wrong', 'missed'] as const).map((key) =>
    sum(all.map((each) => each[key])),
  );
  return f1(precisionOf({ right, wrong, missed }), recallOf({ right, wrong, missed }));
}

const { values } = parseArgs({
  options: { worst: { type: 'string', default: '0' }, only: { type: 'string' } },
});
const folder = process.env.TAGLEX_ARTICLES;
if (!folder)
  throw new Error('Set TAGLEX_ARTICLES to a folder of labelled pages: see docs/development.md.');
const entries: Entry[] = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'));
const pages = entries.map((entry, index) => {
  const html = decodeHtml(gunzipSync(readFileSync(join(folder, entry.file))), {
    encoding: entry.encoding,
  });
  return { entry, html, isHeldOut: index % HELD_OUT === 0 };
});

console.log(
  '| Contender | Pages | F1 of runs of words | F1 of segments | Stories lost |\n| --- | --- | ---: | ---: | ---: |',
);
for (const [name, extract] of Object.entries(CONTENDERS)) {
  if ((values.only ?? name) !== name) continue;
  const results = pages.map(({ entry, html, isHeldOut }) => {
    const text = extract(html);
    const counts =
      entry.body === undefined ? countSegments(text, entry) : countRuns(text, entry.body, html);
    return { ...counts, file: entry.file, hasBody: entry.body !== undefined, isHeldOut };
  });
  for (const isHeldOut of [false, true]) {
    const part = results.filter((each) => each.isHeldOut === isHeldOut);
    const bodies = scoreOfBodies(part.filter(({ hasBody }) => hasBody)).toFixed(3);
    const segments = scoreOfSegments(part.filter(({ hasBody }) => !hasBody)).toFixed(3);
    const lost = part.filter((each) => each.missed > 0 && recallOf(each) < 0.1).length;
    console.log(
      `| ${name} | ${part.length} ${isHeldOut ? 'held out' : 'for tuning'} | ${bodies} | ${segments} | ${lost} |`,
    );
  }
  const scoreOf = (counts: Counts): number => f1(precisionOf(counts), recallOf(counts));
  const worst = results
    .filter(({ isHeldOut }) => !isHeldOut)
    .sort((one, other) => scoreOf(one) - scoreOf(other));
  for (const each of worst.slice(0, Number(values.worst)))
    console.log(
      `${each.file}: precision ${precisionOf(each).toFixed(2)}, recall ${recallOf(each).toFixed(2)}`,
    );
}
