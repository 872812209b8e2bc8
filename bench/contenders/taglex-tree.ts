import { load } from 'cheerio';
import { parse } from 'taglex/tree';
import { cheerioJobs, walk } from '../work/domhandler.js';
import type { Jobs } from '../work/types.js';

/** As for the peers, not all of which can take a `noscript` for text. */
const OPTIONS = { scripting: false };

export const jobs = {
  tree: (html) => walk(parse(html, OPTIONS)),
  cheerio: cheerioJobs((html) => load(parse(html, OPTIONS), { scriptingEnabled: false })).cheerio,
} satisfies Jobs;
