// Times one contender on one job and input, in a process of its own, and prints the result as JSON.

import { Bench } from 'tinybench';
import { findInput } from './inputs.js';
import { JOBS, peerInput } from './jobs.js';

const [contenderName, jobName, inputName, form, milliseconds] = process.argv.slice(2);
const contender = await import(`./contenders/${contenderName}.js`);
const job = contender[jobName];
const input = findInput(inputName);
const bytes = input.read();
peerInput.decoder = new TextDecoder(input.encoding);
const pages = form === 'bytes' ? bytes : bytes.map((page) => peerInput.decoder.decode(page));

let count = 0;
let refusedPages = 0;

/** Some peers throw on broken markup. From taglex, that would be a fault. */
function countRefusal(error) {
  if (contenderName.startsWith('taglex')) throw error;
  refusedPages++;
}

function runPages() {
  count = refusedPages = 0;
  for (const page of pages) {
    try {
      count += job(page);
    } catch (error) {
      countRefusal(error);
    }
  }
}

async function runPagesInTurn() {
  count = refusedPages = 0;
  for (const page of pages) {
    try {
      count += await job(page);
    } catch (error) {
      countRefusal(error);
    }
  }
}

const time = Number(milliseconds);
const bench = new Bench({
  time,
  iterations: 3,
  warmupTime: time / 2,
  warmupIterations: 1,
  throws: true,
});
const isAsync = Boolean(JOBS[jobName].isAsync || contender.isAsync);
bench.add(jobName, isAsync ? runPagesInTurn : runPages, { async: isAsync });
const [{ result }] = await bench.run();
const size = bytes.reduce((sum, page) => sum + page.length, 0);
console.log(JSON.stringify({ speed: size / result.latency.p50 / 1000, count, refusedPages }));
