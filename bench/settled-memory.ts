import { setTimeout } from 'node:timers/promises';

/** Buffers are given back some time after their collection, so this collects several times. */
export async function settledMemory(): Promise<NodeJS.MemoryUsage> {
  if (globalThis.gc === undefined) throw new Error('Run this with --expose-gc.');
  for (let turn = 0; turn < 5; turn++) {
    globalThis.gc();
    await setTimeout(200);
  }
  return process.memoryUsage();
}
