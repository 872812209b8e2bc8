// Counts the links of each page in a folder, and those without a label, on every core.
// Usage: node examples/worker-pool.js <folder>

import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Tinypool } from 'tinypool';

/** A page takes so little time that a message for each would show, so each names many. */
const BATCH_SIZE = 32;

/** @param {string} folder */
export function findPages(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.html?$/i.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

export function createPool() {
  const filename = new URL('./worker-pool-task.js', import.meta.url).href;
  const threads = availableParallelism();
  return new Tinypool({ filename, minThreads: threads, maxThreads: threads });
}

/**
 * The results are in the order of `paths`.
 * @param {Tinypool} pool
 * @param {string[]} paths
 */
export async function summarizeInPool(pool, paths) {
  const batches = [];
  for (let start = 0; start < paths.length; start += BATCH_SIZE) {
    batches.push(pool.run(paths.slice(start, start + BATCH_SIZE)));
  }
  return (await Promise.all(batches)).flat();
}

if (import.meta.main) {
  const paths = findPages(process.argv[2] ?? '.');
  const pool = createPool();
  try {
    for (const summary of await summarizeInPool(pool, paths)) console.log(JSON.stringify(summary));
  } finally {
    await pool.destroy();
  }
}
