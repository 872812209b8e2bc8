import { jobs as cheerio } from '../contenders/cheerio.js';
import { jobs as cheerioHtmlparser2 } from '../contenders/cheerio-htmlparser2.js';
import { jobs as domParser } from '../contenders/dom-parser.js';
import { jobs as htmlToText } from '../contenders/html-to-text.js';
import { jobs as htmlparser2 } from '../contenders/htmlparser2.js';
import { jobs as nodeHtmlParser } from '../contenders/node-html-parser.js';
import { jobs as parse5 } from '../contenders/parse5.js';
import { jobs as tagSoup } from '../contenders/tag-soup.js';
import { jobs as taglex } from '../contenders/taglex.js';
import { jobs as taglexContent } from '../contenders/taglex-content.js';
import { jobs as taglexPage } from '../contenders/taglex-page.js';
import { jobs as taglexTree } from '../contenders/taglex-tree.js';
import { jobs as turndown } from '../contenders/turndown.js';
import { JOBS, type JobName } from '../jobs.js';
import { median } from '../median.js';
import { tally } from '../work/tally.js';
import type { Html, Jobs, Result } from '../work/types.js';
import { useResult } from '../work/use.js';
import type { Entrant } from './entrants.js';

export type { Entrant };

const JOBS_OF: Record<Entrant, Jobs> = {
  taglex,
  'taglex-tree': taglexTree,
  'taglex-page': taglexPage,
  'taglex-content': taglexContent,
  htmlparser2,
  parse5,
  'tag-soup': tagSoup,
  cheerio,
  'cheerio-htmlparser2': cheerioHtmlparser2,
  'node-html-parser': nodeHtmlParser,
  'html-to-text': htmlToText,
  turndown,
  'dom-parser': domParser,
};

export interface Task {
  contender: Entrant;
  /** One that is not asynchronous. */
  job: JobName;
  pages: Html[];
  milliseconds: number;
}

export interface Timing {
  milliseconds: number;
  found: number;
}

/** Browsers round the clock to as much as a millisecond, so a sample repeats a short job. */
const SAMPLE_MILLISECONDS = 25;
const FEWEST_SAMPLES = 3;

function sample(run: () => void): number {
  const start = performance.now();
  let runCount = 0;
  let elapsed = 0;
  while (elapsed < SAMPLE_MILLISECONDS) {
    // Each batch doubles the count, so that the clock is seldom read.
    const batch = runCount || 1;
    for (let turn = 0; turn < batch; turn++) run();
    runCount += batch;
    elapsed = performance.now() - start;
  }
  return elapsed / runCount;
}

function sampleFor(run: () => void, milliseconds: number, fewest: number): number[] {
  const end = performance.now() + milliseconds;
  const samples = [];
  while (samples.length < fewest || performance.now() < end) samples.push(sample(run));
  return samples;
}

/** The median milliseconds of one pass over `pages`, after a warm-up, and what the pass found. */
export function timeJob({ contender, job, pages, milliseconds }: Task): Timing {
  const work = JOBS_OF[contender][job] as (page: Html) => Result;
  const found = pages.reduce((sum, page) => sum + tally(JOBS[job], work(page)), 0);
  const run = () => {
    for (const page of pages) useResult(work(page));
  };
  sampleFor(run, milliseconds / 2, 0);
  return { milliseconds: median(sampleFor(run, milliseconds, FEWEST_SAMPLES)), found };
}
