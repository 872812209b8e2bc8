// What each thread does with a file of the folder that is being checked.

import type { Invocation, Request } from '../arguments.js';
import { explain } from '../explain.js';
import { type Listing, UNREAD } from '../folders.js';
import { openPage, type Page } from '../pages.js';
import { optionsFor } from '../print.js';
import { Recording, type Said } from '../recording.js';
import type { Work } from '../threads.js';
import { FolderSite } from './folder-site.js';
import { type Report, Reporter } from './report.js';
import { hasStandIn } from './site-address.js';
import { fragmentOf } from './targets.js';

export interface FolderBrief {
  readonly invocation: Invocation;
  readonly listing: Listing;
  /** By their numbers in the listing. There is none for a file that lies outside the folder. */
  readonly pages: readonly (Page | undefined)[];
}

export interface Reading {
  readonly report: Report | undefined;
  readonly said: Said[] | undefined;
}

export function siteOf({ listing }: FolderBrief, { options, flags }: Request): FolderSite {
  return new FolderSite(listing, options.baseUrl as string, flags['clean-urls'] === true);
}

export function readerOf(
  brief: FolderBrief,
  request: Request,
  site = siteOf(brief, request),
): Work<Reading> {
  const reporter = new Reporter(request, (url) => {
    const location = site.locate(url);
    if (location === 'outside') {
      if (request.flags.external && !hasStandIn(url)) return undefined;
      return site.sharesOrigin(url) ? 'offBase' : 'external';
    }
    if (location === 'missing') return undefined;
    return location === UNREAD || fragmentOf(url) === '' ? 'fine' : undefined;
  });
  return async (index) => {
    const page = brief.pages[index];
    const recording = new Recording();
    let report: Report | undefined;
    try {
      if (page)
        report = await reporter.read(
          await openPage(page, request),
          optionsFor(page, request, recording),
        );
    } catch (error) {
      recording.fail(explain(error, request));
    }
    return { report, said: recording.finish() };
  };
}
