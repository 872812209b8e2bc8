// Queues the first page, waits for the workers to finish the site, and prints a line for each page.
// Usage: npx tsx queue-crawl.ts <address>

import { setTimeout } from 'node:timers/promises';
import { addPages, queue } from './queue.js';
import { pagesOfSameSite } from './same-site.js';

const POLL_MS = 500;
const BATCH_SIZE = 100;

const start = new URL(process.argv[2]).href;
await addPages(pagesOfSameSite([start], start));
while ((await queue.getJobCountByTypes('waiting', 'active', 'delayed')) > 0)
  await setTimeout(POLL_MS);

for (const state of ['completed', 'failed'] as const) {
  const count = await queue.getJobCountByTypes(state);
  for (let first = 0; first < count; first += BATCH_SIZE) {
    for (const job of await queue.getJobs(state, first, first + BATCH_SIZE - 1)) {
      const result = state === 'completed' ? job.returnvalue : { error: job.failedReason };
      console.log(JSON.stringify({ url: job.data.url, ...result }));
    }
  }
}
await queue.close();
