// The speed-up of examples/worker-pool.js over one thread. Both read the files.
// Usage: node dist-bench/bench/pool.js <folder> [passes over the folder]

import { availableParallelism } from 'node:os';
import { createPool, findPages, summarizeInPool } from '../examples/worker-pool.js';
import summarizePages from '../examples/worker-pool-task.js';
import { median } from './median.js';

const ROUNDS = 7;

const [folder, passes = 10] = process.argv.slice(2);
if (folder === undefined) throw new Error('Usage: node dist-bench/bench/pool.js <folder> [passes]');
const paths = Array<string[]>(Number(passes)).fill(findPages(folder)).flat();

async function time(run: () => unknown): Promise<number> {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

let pool: ReturnType<typeof createPool> | undefined;
const runInPool = () => {
  pool ??= createPool();
  return summarizeInPool(pool, paths);
};
const rounds: { alone: number; pooled: number }[] = [];
for (let round = 0; round <= ROUNDS; round++) {
  rounds.push({ alone: await time(() => summarizePages(paths)), pooled: await time(runInPool) });
}
await pool?.destroy();

function report(title: string, measured: typeof rounds): void {
  const alone = median(measured.map((round) => round.alone));
  const pooled = median(measured.map((round) => round.pooled));
  const times = `one thread ${alone.toFixed(0)} ms, pool ${pooled.toFixed(0)} ms`;
  console.log(`${title}: ${times}, speed-up ${(alone / pooled).toFixed(2)}×`);
}

console.log(`${paths.length} pages, ${availableParallelism()} threads`);
report('First round, with the start of the pool', rounds.slice(0, 1));
report(`Median of the next ${ROUNDS}`, rounds.slice(1));
