// The queue of a crawl that many processes share. A page is a job, and its result is the job's.

import { createHash } from 'node:crypto';
import { Queue } from 'bullmq';

export interface PageResult {
  status: number;
  links: { url: string | null | undefined; text: string }[];
}

export const connection = { url: process.env.REDIS_URL ?? 'redis://127.0.0.1:6379' };

export const queue = new Queue<{ url: string }, PageResult>(process.env.CRAWL_NAME ?? 'crawl', {
  connection,
  defaultJobOptions: { attempts: 3, backoff: { type: 'exponential', delay: 1000 } },
});

/** BullMQ ignores a job whose id it knows, so a page is queued once, whoever finds it. */
export async function addPages(urls: string[]): Promise<void> {
  const idOf = (url: string) => createHash('sha256').update(url).digest('hex');
  await queue.addBulk(
    urls.map((url) => ({ name: 'page', data: { url }, opts: { jobId: idOf(url) } })),
  );
}
