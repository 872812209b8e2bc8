// Checks links over the network: those of a site at an address, and those to other sites.

import type { IncomingMessage } from 'node:http';
import { TaglexError } from '../../errors.js';
import { parseContentType, XHTML } from '../../input/content-type.js';
import { CSS_TYPE } from '../../urls/sheet-file.js';
import type { Request } from '../arguments.js';
import { optionsFor } from '../print.js';
import type { Terminal } from '../terminal.js';
import { bodyOf, type Method } from './client.js';
import type { Ledger } from './ledger.js';
import { isOnPrivateHost, isPrivate } from './private-addresses.js';
import { Reporter } from './report.js';
import { hasStandIn } from './site-address.js';
import { fragmentOf, Targets, withoutFragment } from './targets.js';
import type { Skip } from './verdicts.js';
import { type Answer, type Policy, Web } from './web.js';

const PAGE_TYPES = ['text/html', XHTML];

export async function checkAddress(
  request: Request,
  ledger: Ledger,
  terminal: Terminal,
): Promise<void> {
  const crawl = await Crawl.create(request, ledger, terminal);
  await crawl.start(request.options.baseUrl as string);
  await crawl.visitLinks();
  // Replies come in any order.
  ledger.entries.sort(({ source: one }, { source: other }) => (one < other ? -1 : 1));
  ledger.close((url) => crawl.web.verdictOf(url));
}

/** For a folder. */
export async function checkExternal(
  request: Request,
  ledger: Ledger,
  terminal: Terminal,
  isExternal: (url: string) => boolean,
): Promise<Web> {
  const crawl = await Crawl.create(request, ledger, terminal);
  await crawl.visitLinks(isExternal);
  return crawl.web;
}

class Crawl implements Policy {
  readonly web: Web;
  private readonly request: Request;
  private readonly ledger: Ledger;
  private readonly terminal: Terminal;
  private readonly reporter: Reporter;
  /** The address that the user gave, until its redirects have led to a page. */
  private given: URL | undefined = undefined;
  /** The first two end with a slash. The site's pages and style sheets are the start, and those in the folder. */
  private site: { origin: string; folder: string; start: string } | undefined = undefined;
  private siteRequests = 0;
  /** How many of the ledger's links have been looked at. */
  private seen = 0;
  private readonly visits: Promise<void>[] = [];
  private readonly external: string[] = [];

  static async create(request: Request, ledger: Ledger, terminal: Terminal): Promise<Crawl> {
    const start = new URL(request.options.baseUrl as string);
    const isLocal = !hasStandIn(start.href) && (await isOnPrivateHost(start));
    return new Crawl(request, ledger, terminal, start, isLocal);
  }

  private constructor(
    request: Request,
    ledger: Ledger,
    terminal: Terminal,
    login: URL,
    isLocal: boolean,
  ) {
    const { timeoutSeconds } = request;
    this.request = request;
    this.ledger = ledger;
    this.terminal = terminal;
    this.reporter = new Reporter(request, (url) => this.skipOf(url));
    this.web = new Web(
      { timeoutSeconds, login, isBarred: isLocal ? () => false : isPrivate },
      this,
    );
  }

  /** Throws unless the address leads to a page. */
  async start(address: string): Promise<void> {
    this.given = new URL(address);
    // Relative links would inherit them, and findings would print them.
    this.given.username = this.given.password = this.given.hash = '';
    const { href } = this.given;
    await this.web.visit(href, () => 'GET');
    const verdict = this.web.verdictOf(href);
    if (typeof verdict === 'object') throw new Error(verdict.message);
    if (verdict === 'private') throw new Error('It redirects to a private address');
    if (this.site === undefined) throw new Error('The reply is not HTML');
  }

  async visitLinks(isWanted = (_url: string): boolean => true): Promise<void> {
    const { visits, external } = this;
    this.takeNewLinks();
    while (visits.length + external.length > 0) {
      while (visits.length > 0) await Promise.all(visits.splice(0));
      // Only now is it known which of them need their page, for a fragment. Those go first, so that
      // a `HEAD` never has to be followed by a `GET` of the same address.
      const urls = external.splice(0).filter(isWanted);
      for (const method of ['GET', 'HEAD'] as const) {
        const chosen = urls.filter((url) => (fragmentOf(url) === '') === (method === 'HEAD'));
        await Promise.all(chosen.map((url) => this.visit(url, method)));
      }
    }
  }

  refuse(address: string): Skip | undefined {
    const { maxPages } = this.request;
    if (!this.isOnSite(address)) return this.skipOf(address);
    // The first page is counted too.
    if (++this.siteRequests < maxPages) return undefined;
    if (this.siteRequests === maxPages)
      this.terminal.fail(
        `The site has more addresses than ${maxPages}. --max-pages sets the limit.`,
      );
    return 'unread';
  }

  async read(address: string, reply: IncomingMessage): Promise<Answer> {
    const { request, terminal } = this;
    const contentType = reply.headers['content-type'];
    const { essence } = parseContentType(contentType ?? request.options.contentType ?? '');
    const isPage = PAGE_TYPES.includes(essence);
    if (isPage && this.given !== undefined) this.settleSite(this.given, new URL(address));
    const isCrawled =
      this.site !== undefined &&
      (address === this.site.start || address.startsWith(this.site.folder));
    if (!isPage && !(isCrawled && essence === CSS_TYPE)) return { verdict: 'fine' };

    const options = optionsFor({ name: address, baseUrl: address, contentType }, request, terminal);
    if (!isCrawled) options.onWarning = undefined;
    try {
      const report = await this.reporter.read(bodyOf(reply), options);
      if (isCrawled) this.ledger.add(address, report, () => false);
      this.takeNewLinks();
      return report.targets === undefined
        ? { verdict: 'fine' }
        : { targets: new Targets(report.targets) };
    } catch (error) {
      if (!(error instanceof TaglexError)) throw error;
      if (isCrawled) terminal.fail(error.message, address);
      return { verdict: 'unread' };
    }
  }

  /** If `/docs` leads to `/docs/en/`, or `/docs/` to `/docs`, the folder is `/docs/`. */
  private settleSite({ pathname }: URL, page: URL): void {
    const asFolder = pathname.replace(/\/?$/, '/');
    const staysInside = page.pathname !== pathname && `${page.pathname}/`.startsWith(asFolder);
    const folder = page.origin + (staysInside ? asFolder : new URL('.', page).pathname);
    this.site = { origin: `${page.origin}/`, folder, start: page.href };
    this.given = undefined;
  }

  private isOnSite(url: string): boolean {
    return this.site !== undefined && url.startsWith(this.site.origin);
  }

  private skipOf(url: string): Skip | undefined {
    const isAllowed = this.request.flags.external || this.given !== undefined || this.isOnSite(url);
    return isAllowed ? undefined : 'external';
  }

  private takeNewLinks(): void {
    for (const { url } of this.ledger.links.slice(this.seen)) {
      if (url === null) continue;
      if (this.isOnSite(url)) this.visits.push(this.visit(url, 'GET'));
      else this.external.push(url);
    }
    this.seen = this.ledger.links.length;
  }

  private async visit(url: string, method: Method): Promise<void> {
    const { web } = this;
    await web.visit(url, (hop) => (this.isOnSite(hop) || fragmentOf(hop) !== '' ? 'GET' : method));
    this.terminal.setStatus(
      `Checked ${web.answered} of ${web.requested} addresses: ${withoutFragment(url)}`,
    );
  }
}
