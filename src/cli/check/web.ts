// What the servers have answered. Each address is requested once, whether a link or a redirect names it.

import { type IncomingMessage, STATUS_CODES } from 'node:http';
import { StringMap } from '../../text/string-map.js';
import { explain } from '../explain.js';
import { Client, type ClientSettings, type Method } from './client.js';
import { Barred } from './private-addresses.js';
import { type Targets, withoutFragment } from './targets.js';
import { fragmentVerdict, type Skip, type Verdict } from './verdicts.js';

/** As in a browser. */
const MOST_REDIRECTS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];

/** What one address gives. */
export type Answer =
  { location: string; setsCookie: boolean } | { targets: Targets } | { verdict: Verdict };

/** The choices that a crawl makes for each address. */
export interface Policy {
  /** Why it is not to be requested. */
  refuse(address: string): Skip | undefined;
  /** For a reply of success to a `GET`. */
  read(address: string, reply: IncomingMessage): Promise<Answer>;
}

export class Web {
  requested = 0;
  answered = 0;
  private readonly client: Client;
  private readonly settings: ClientSettings;
  private readonly policy: Policy;
  private readonly requests = new StringMap<Promise<Answer>>();
  private readonly answers = new StringMap<Answer>();

  constructor(settings: ClientSettings, policy: Policy) {
    this.client = new Client(settings);
    this.settings = settings;
    this.policy = policy;
  }

  /** Follows the redirects. `methodFor` is asked for each URL on the way whose address is new. */
  async visit(url: string, methodFor: (url: string) => Method): Promise<void> {
    let current = url;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const address = withoutFragment(current);
      const request = this.requests.get(address) ?? this.ask(address, methodFor(current));
      this.requests.set(address, request);
      const answer = await request;
      this.answers.set(address, answer);
      if (!('location' in answer)) return;
      current = answer.location;
    }
  }

  /** For a URL that has been visited. */
  verdictOf(url: string): Verdict {
    let current = url;
    let needsCookies = false;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const address = withoutFragment(current);
      const answer = this.answers.get(address) as Answer;
      if (!('location' in answer)) {
        const verdict =
          'verdict' in answer ? answer.verdict : fragmentVerdict(current, answer.targets);
        if (hops === 0 || typeof verdict === 'string') return verdict;
        return { ...verdict, message: `It redirects to ${current}: ${verdict.message}` };
      }
      // The fragment stays, unless the redirect has its own.
      const { location } = answer;
      current = location.includes('#') ? location : location + current.slice(address.length);
      needsCookies ||= answer.setsCookie;
    }
    // A browser would send the cookie back, and may then be let through.
    return needsCookies ? 'unread' : { problem: 'unreachable', message: 'The redirects never end' };
  }

  private async ask(address: string, method: Method): Promise<Answer> {
    const skip = this.policy.refuse(address);
    if (skip !== undefined) return { verdict: skip };
    this.requested++;
    try {
      return await this.client.request(new URL(address), method, (reply) =>
        this.answerOf(address, method, reply),
      );
    } catch (error) {
      if (error instanceof Barred) return { verdict: 'private' };
      const reason = explain(error, this.settings);
      return {
        verdict: { problem: 'unreachable', message: reason[0].toUpperCase() + reason.slice(1) },
      };
    } finally {
      this.answered++;
    }
  }

  private async answerOf(address: string, method: Method, reply: IncomingMessage): Promise<Answer> {
    const { statusCode: status = 0, headers } = reply;
    if (REDIRECTS.includes(status) && headers.location !== undefined) {
      // Node gives a character for each byte, and a browser reads them as UTF-8.
      const location = URL.parse(Buffer.from(headers.location, 'latin1').toString(), address);
      if (location?.protocol.match(/^https?:$/))
        return { location: location.href, setsCookie: 'set-cookie' in headers };
      if (location !== null) return { verdict: 'scheme' };
      throw new Error('It redirects to something that is not a URL');
    }
    if (status >= 200 && status < 300)
      return method === 'GET' ? this.policy.read(address, reply) : { verdict: 'fine' };
    const message = `The server answered ${status} ${STATUS_CODES[status] ?? ''}`.trim();
    return { verdict: { problem: 'status', message, status } };
  }
}
