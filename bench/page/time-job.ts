import { jobs as domParser } from '../contenders/dom-parser.js';
import { jobs as htmlparser2 } from '../contenders/htmlparser2.js';
import { jobs as parse5 } from '../contenders/parse5.js';
import { jobs as taglex } from '../contenders/taglex.js';
import { jobs as taglexTree } from '../contenders/taglex-tree.js';
import type { JobName } from '../jobs.js';
import { median } from '../median.js';
import type { Html, Jobs } from '../work/types.js';

const CONTENDERS = {
  taglex,
  'taglex-tree': taglexTree,
  htmlparser2,
  parse5,
  'dom-parser': domParser,
};

export type Entrant = keyof typeof CONTENDERS;

export interface Task {
  contender: Entrant;
  /** One that gives a count at once. */
  job: JobName;
  pages: Html[];
  milliseconds: number;
}

export interface Timing {
  milliseconds: number;
  count: number;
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

/** The median milliseconds of one pass over `pages`, after a warm-up, and what the pass counted. */
export function timeJob({ contender, job, pages, milliseconds }: Task): Timing {
  const jobs: Jobs = CONTENDERS[contender];
  const doJob = jobs[job] as (page: Html) => number;
  let count = 0;
  const run = () => {
    count = 0;
    for (const page of pages) count += doJob(page);
  };
  sampleFor(run, milliseconds / 2, 1);
  return { milliseconds: median(sampleFor(run, milliseconds, FEWEST_SAMPLES)), count };
}
