// The contenders of the Node benchmark that run in a browser, and the browser's own parser.

import { jobs as domParserJobs } from '../contenders/dom-parser.js';
import { CONTENDERS, type ContenderName } from '../contenders.js';
import { JOBS, type JobName } from '../jobs.js';

const PORTABLE = [
  'taglex',
  'taglex-tree',
  'taglex-page',
  'taglex-content',
  'htmlparser2',
  'parse5',
  'tag-soup',
  'cheerio',
  'cheerio-htmlparser2',
  'node-html-parser',
  'html-to-text',
  'turndown',
] as const satisfies ContenderName[];

export type Entrant = (typeof PORTABLE)[number] | 'dom-parser';

/** The first is taglex. */
export function entrantsOf(job: JobName): Entrant[] {
  const entrants = PORTABLE.filter((name) => JOBS[job].contenders.includes(name));
  return job in domParserJobs ? [...entrants, 'dom-parser'] : entrants;
}

export function labelOf(entrant: Entrant): string {
  return entrant === 'dom-parser' ? 'DOMParser' : (CONTENDERS[entrant].label ?? entrant);
}

/** In a browser, turndown parses with DOMParser. */
export function needsWindow(entrant: Entrant): boolean {
  return entrant === 'dom-parser' || entrant === 'turndown';
}
