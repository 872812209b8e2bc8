// What a build step or a serverless function pays: one import, and the pages of a folder once each.
// Usage: node new-process.js <contender> <job> <folder>

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { JOBS, type JobName } from './jobs.js';
import './work/rewriter.js';
import { tally } from './work/tally.js';
import type { Result } from './work/types.js';

const [contender, job, folder] = process.argv.slice(2);
const pages = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
const start = performance.now();
const work = (await import(`./contenders/${contender}.js`)).jobs[job];
const results: Result[] = [];
for (const page of pages) results.push(await work(page));
const time = performance.now() - start;
const found = results.reduce((sum: number, each) => sum + tally(JOBS[job as JobName], each), 0);
console.log(JSON.stringify({ time, found }));
