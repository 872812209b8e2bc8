// Measures one cell, in a process of its own, and prints a Measurement as JSON.

import { Bench } from 'tinybench';
import { CONTENDERS } from './contenders.js';
import { findInput, sizeOf } from './inputs.js';
import { JOBS } from './jobs.js';
import type { Cell, Measurement } from './results.js';
import { settledMemory } from './settled-memory.js';
import { peerInput } from './work/input.js';
import { tally } from './work/tally.js';
import type { Html, Result, Work } from './work/types.js';
import { useResult } from './work/use.js';

const cell: Cell = JSON.parse(process.argv[2]);
const job = JOBS[cell.job];
const work: Work = (await import(`./contenders/${cell.contender}.js`)).jobs[cell.job];
const { read, encoding } = findInput(cell.input);
peerInput.decoder = new TextDecoder(encoding);

/** Some peers throw on broken markup. From taglex, that would be a fault. */
function excuse(error: unknown): void {
  if (CONTENDERS[cell.contender].kind === 'taglex') throw error;
}

/** An untimed pass, which also starts the warm-up. It keeps the pages that the contender takes. */
async function survey(all: Uint8Array[]) {
  const pages: Html[] = [];
  const taken = [];
  let found = 0;
  let isAsync = false;
  for (const bytes of all) {
    const page = cell.form === 'bytes' ? bytes : peerInput.decoder.decode(bytes);
    try {
      const result = work(page);
      isAsync = result instanceof Promise;
      found += tally(job, await result);
      pages.push(page);
      taken.push(bytes);
    } catch (error) {
      excuse(error);
      if (pages.length === 0 && bytes === all.at(-1)) throw error;
    }
  }
  return { pages, size: sizeOf(taken), found, isAsync };
}

async function millisecondsFor(pages: Html[], isAsync: boolean): Promise<number> {
  function runPages(): void {
    for (const page of pages) useResult(work(page) as Result);
  }
  async function runPagesInTurn(): Promise<void> {
    for (const page of pages) useResult(await work(page));
  }
  const time = cell.milliseconds;
  const bench = new Bench({
    time,
    iterations: 3,
    warmupTime: time / 2,
    warmupIterations: 1,
    throws: true,
  });
  bench.add(cell.job, isAsync ? runPagesInTurn : runPages, { async: isAsync });
  const [{ result }] = await bench.run();
  if (result.state !== 'completed') throw new Error(`The measurement ended as ${result.state}`);
  return result.latency.p50;
}

/** Each page comes as a copy, so that a contender that keeps its input pays for it. */
async function bytesHeldFor(pages: Html[]): Promise<number> {
  const inUse = async (): Promise<number> => {
    const { heapUsed, external } = await settledMemory();
    return heapUsed + external;
  };
  const before = await inUse();
  const held = pages.map((page) => work(Buffer.from(page)) as Result);
  const after = await inUse();
  held.forEach(useResult);
  return after - before;
}

const all = read();
const { pages, size, found, isAsync } = await survey(all);
const cost =
  job.measures === 'memory'
    ? await bytesHeldFor(pages)
    : 1000 * (await millisecondsFor(pages, isAsync));
const measurement: Measurement = {
  score: size / cost,
  found,
  refusedPages: all.length - pages.length,
};
console.log(JSON.stringify(measurement));
