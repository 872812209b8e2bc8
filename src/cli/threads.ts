// Shares the files of a large folder among the cores, and gives their results in order. Each thread,
// the main one too, takes the next file that no other has.

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker } from 'node:worker_threads';
import type { Page } from './pages.js';

/** A thread starts with cold code, and needs about this much to do before it pays. */
const BYTES_PER_THREAD = 8 * 1024 * 1024;
/** Opening a file and starting on it costs as much as reading so many bytes. */
const BYTES_PER_FILE = 8 * 1024;
const MOST_THREADS = 16;
/** How many results may wait for their turn. So a slow reader of the output holds all threads up. */
const MOST_WAITING = 32;

/** The counters that the threads share. */
const enum Counter {
  Unclaimed,
  Turn,
}

export type Work<Result> = (index: number) => Promise<Result>;

/** What a worker is started with. From `brief` it makes the same `Work` as the main thread has. */
export interface Assignment<Brief> {
  readonly counters: Int32Array;
  readonly count: number;
  readonly brief: Brief;
}

/** How many threads, besides the main one, these pages are worth. */
export function workersFor(pages: readonly Page[]): number {
  const files = pages.filter(({ size }) => size !== undefined);
  const bytes = files.reduce((sum, { size = 0 }) => sum + size + BYTES_PER_FILE, 0);
  const worthwhile = Math.min(Math.floor(bytes / BYTES_PER_THREAD), files.length, MOST_THREADS);
  return worthwhile <= 1 ? 0 : Math.min(worthwhile, availableParallelism()) - 1;
}

export async function* inOrder<Result>(
  count: number,
  work: Work<Result>,
  workerCount: number,
  brief: object,
): AsyncIterable<[index: number, result: Result]> {
  const counters = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  const results = new Map<number, Result>();
  const news = new EventTarget();
  let failure: unknown;
  const workers = Array.from({ length: workerCount }, () =>
    new Worker(new URL('./cli-worker.js', import.meta.url), {
      workerData: { counters, count, brief },
    })
      .on('message', ([index, result]) => {
        results.set(index, result);
        news.dispatchEvent(new Event('news'));
      })
      .on('error', (error) => {
        failure = error;
        news.dispatchEvent(new Event('news'));
      }),
  );

  async function advance(turn: number): Promise<void> {
    if (failure !== undefined) throw failure;
    if (Atomics.load(counters, Counter.Unclaimed) >= Math.min(turn + MOST_WAITING, count)) {
      await once(news, 'news');
      return;
    }
    const index = Atomics.add(counters, Counter.Unclaimed, 1);
    if (index < count) results.set(index, await work(index));
    // Files are read without a pause in which messages could arrive.
    if (workerCount > 0) await setImmediate();
  }

  try {
    for (let turn = 0; turn < count; turn++) {
      Atomics.store(counters, Counter.Turn, turn);
      Atomics.notify(counters, Counter.Turn);
      while (!results.has(turn)) await advance(turn);
      yield [turn, results.get(turn) as Result];
      results.delete(turn);
    }
  } finally {
    for (const worker of workers) worker.terminate();
  }
}

/** A worker's part. */
export async function serve(
  { counters, count }: Assignment<unknown>,
  work: Work<unknown>,
): Promise<void> {
  const claim = (): number => Atomics.add(counters, Counter.Unclaimed, 1);
  const turnNow = (): number => Atomics.load(counters, Counter.Turn);
  for (let index = claim(); index < count; index = claim()) {
    for (let turn = turnNow(); index >= turn + MOST_WAITING; turn = turnNow())
      Atomics.wait(counters, Counter.Turn, turn);
    parentPort?.postMessage([index, await work(index)]);
  }
}
