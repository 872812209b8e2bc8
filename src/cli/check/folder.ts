// Checks the links of a folder. Each file is read once, and then the links that had to wait are judged.

import { CSS_TYPE } from '../../urls/sheet-file.js';
import type { Request } from '../arguments.js';
import { isOutside, listFolder, pathFromArgument, statsOf } from '../folders.js';
import { PAGE_OR_SHEET, pageInFolder } from '../pages.js';
import { Recording } from '../recording.js';
import type { Terminal } from '../terminal.js';
import { inOrder, workersFor } from '../threads.js';
import { type FolderBrief, readerOf, siteOf } from './folder-work.js';
import type { Ledger } from './ledger.js';
import { fragmentOf, Targets } from './targets.js';
import { fragmentVerdict, type Verdict } from './verdicts.js';

export async function checkFolder(
  request: Request,
  ledger: Ledger,
  terminal: Terminal,
): Promise<void> {
  const brief = briefFor(request, terminal);
  const { pages } = brief;
  const site = siteOf(brief, request);
  /** By the number of a file that has been read. It is null for a style sheet. */
  const targets = new Map<unknown, Targets | null>();

  const workers = workersFor(pages.filter((page) => page !== undefined));
  const readings = inOrder(pages.length, readerOf(brief, request, site), workers, brief);
  for await (const [index, { report, said = [] }] of readings) {
    const name = pages[index]?.name ?? '';
    terminal.setStatus(`Reading ${index + 1} of ${pages.length}: ${name}`);
    await Recording.play(said, name, terminal);
    if (report === undefined) continue;
    targets.set(index, report.targets === undefined ? null : new Targets(report.targets));
    ledger.add(name, report, (url) => targets.get(site.locate(url))?.has(fragmentOf(url)) === true);
  }

  const isOutsideSite = (url: string): boolean => site.locate(url) === 'outside';
  const web = request.flags.external
    ? await (await import('./crawl.js')).checkExternal(request, ledger, terminal, isOutsideSite)
    : undefined;
  ledger.close((url): Verdict => {
    const location = site.locate(url);
    if (location === 'outside') return web?.verdictOf(url) ?? 'external';
    if (location === 'missing') return site.faultOf(url);
    const ofPage = targets.get(location);
    if (ofPage === undefined) return 'unread';
    return ofPage === null ? 'fine' : fragmentVerdict(url, ofPage);
  });
}

function briefFor(request: Request, terminal: Terminal): FolderBrief {
  const root = pathFromArgument(request.inputs[0]);
  const stats = statsOf(root);
  if (stats === undefined)
    throw new Error('There is no such folder. An address starts with http:// or https://.');
  if (!stats.isDirectory())
    throw new Error('It is not a folder. Give the folder of the whole site, or an address.');
  const { files, listing } = listFolder(root, PAGE_OR_SHEET);
  const pages = files.map((file) => {
    const page = pageInFolder(file, request.options.baseUrl, request);
    if (!isOutside(file, root)) return page;
    terminal.complain('A symbolic link puts it outside the folder, so it is not read', page.name);
    return undefined;
  });
  if (pages.every((page) => page === undefined || page.contentType === CSS_TYPE))
    throw new Error('The folder has no HTML files');
  return { invocation: request.invocation, listing, pages };
}
