// Reads pages from the queue until it is stopped. Start any number, on any machines.
// Usage: npx tsx queue-worker.ts

import { Worker } from 'bullmq';
import { extractLinksFromStream } from 'taglex';
import { addPages, connection, type PageResult, queue } from './queue.js';
import { pagesOfSameSite } from './same-site.js';

const FETCH_TIMEOUT_MS = 30_000;
/** A worker that is silent for this long is taken for dead, and its pages go to the others. */
const SILENCE_MS = 5000;

async function linksOf(response: Response): Promise<PageResult['links']> {
  if (response.ok && response.headers.get('content-type')?.includes('html')) {
    return (await extractLinksFromStream(response)).map(({ url, text }) => ({ url, text }));
  }
  await response.body?.cancel();
  if (response.status >= 500 || response.status === 429)
    throw new Error(`Status ${response.status}`);
  const location = response.headers.get('location');
  return location === null ? [] : [{ url: URL.parse(location, response.url)?.href, text: '' }];
}

async function visit(url: string): Promise<PageResult> {
  // A redirect counts as a link, so its target is read once, and only if it is on the site.
  const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
  const response = await fetch(url, { redirect: 'manual', signal });
  const links = await linksOf(response);
  const linked = links.map((link) => link.url);
  // This comes before the job ends, so a worker that dies in between loses no page.
  await addPages(pagesOfSameSite(linked, url));
  return { status: response.status, links };
}

new Worker(queue.name, (job) => visit(job.data.url), {
  connection,
  concurrency: 8,
  lockDuration: SILENCE_MS,
  stalledInterval: SILENCE_MS,
  maxStalledCount: 3,
}).on('error', console.error);
