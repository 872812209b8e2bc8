import * as domParser from '../contenders/dom-parser.js';
import * as htmlparser2 from '../contenders/htmlparser2.js';
import * as parse5 from '../contenders/parse5.js';
import * as taglex from '../contenders/taglex.js';
import * as taglexTree from '../contenders/taglex-tree.js';
import { median } from '../median.js';

const CONTENDERS = {
  taglex,
  'taglex-tree': taglexTree,
  htmlparser2,
  parse5,
  'dom-parser': domParser,
};

/** Browsers round the clock to as much as a millisecond, so a sample repeats a short job. */
const SAMPLE_MILLISECONDS = 25;
const FEWEST_SAMPLES = 3;

function sample(run) {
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

function sampleFor(run, milliseconds, fewest) {
  const end = performance.now() + milliseconds;
  const samples = [];
  while (samples.length < fewest || performance.now() < end) samples.push(sample(run));
  return samples;
}

/** The median milliseconds of one pass over `pages`, after a warm-up, and what the pass counted. */
export function timeJob({ contender, job, pages, milliseconds }) {
  const doJob = CONTENDERS[contender][job];
  let count = 0;
  const run = () => {
    count = 0;
    for (const page of pages) count += doJob(page);
  };
  sampleFor(run, milliseconds / 2, 1);
  return { milliseconds: median(sampleFor(run, milliseconds, FEWEST_SAMPLES)), count };
}
