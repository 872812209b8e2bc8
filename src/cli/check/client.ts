// Makes requests politely: a few at a time to each host, with a timeout, and a few more tries.

import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { unescape as percentDecode } from 'node:querystring';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import pLimit, { type LimitFunction } from 'p-limit';
import { type Barrier, guardedLookup } from './private-addresses.js';

const AT_ONCE_TO_A_HOST = 4;
const AT_ONCE = 32;
/** Before each further try, unless the server names a time. */
const PAUSES_MS = [500, 1500];
/** A server that asks for more is not tried again. */
const LONGEST_PAUSE_MS = 60_000;
/** In a row. A host that lets nothing through would otherwise cost minutes for each few links. */
const MOST_PAUSES = 16;
const PASSING_STATUSES = [408, 429, 502, 503, 504];
const PASSING_ERRORS = ['ECONNRESET', 'EPIPE', 'EAI_AGAIN'];
const LONGEST_BODY = 64 * 1024 * 1024;
/** Some servers send longer headers than Node's 16 KiB, and browsers take this much. */
const LONGEST_HEADERS = 256 * 1024;
const HEADERS = {
  'user-agent': 'Mozilla/5.0 (compatible; taglex link checker)',
  accept: 'text/html, application/xhtml+xml, */*;q=0.8',
  'accept-encoding': 'gzip, br',
};

export type Method = 'GET' | 'HEAD';

export interface ClientSettings {
  readonly timeoutSeconds: number;
  readonly isBarred: Barrier;
  /** Its user name and password go to its origin, and to no other. */
  readonly login: URL | undefined;
}

interface Host {
  readonly limit: LimitFunction;
  /** The time before which it wants no request. */
  quietUntil: number;
  /** How often in a row it has asked for a pause. */
  pauses: number;
}

export class Client {
  private readonly settings: ClientSettings;
  private readonly hosts = new Map<string, Host>();
  private readonly limit = pLimit(AT_ONCE);

  constructor(settings: ClientSettings) {
    this.settings = settings;
  }

  /** `read` gets the last reply, within the timeout. What it leaves of the body is dropped. */
  request<Result>(
    url: URL,
    method: Method,
    read: (reply: IncomingMessage) => Promise<Result>,
  ): Promise<Result> {
    const host = this.hosts.get(url.host) ?? {
      limit: pLimit(AT_ONCE_TO_A_HOST),
      quietUntil: 0,
      pauses: 0,
    };
    this.hosts.set(url.host, host);
    return host.limit(async () => {
      for (let tries = 0; ;) {
        if (host.pauses >= MOST_PAUSES)
          throw new Error('The server keeps answering that it is busy');
        while (Date.now() < host.quietUntil) await sleep(host.quietUntil - Date.now());
        const outcome = await this.limit(() => this.attempt(url, method, PAUSES_MS[tries], read));
        if ('result' in outcome) {
          if (tries < PAUSES_MS.length) host.pauses = 0;
          return outcome.result;
        }
        if (outcome.next === 'GET') method = 'GET';
        else tries++;
        if (outcome.next === 'host') {
          host.pauses++;
          host.quietUntil = Math.max(host.quietUntil, Date.now() + outcome.pause);
        } else await sleep(outcome.pause);
      }
    });
  }

  /** Without a `pause`, this is the last try. */
  private async attempt<Result>(
    url: URL,
    method: Method,
    pause: number | undefined,
    read: (reply: IncomingMessage) => Promise<Result>,
  ): Promise<{ result: Result } | Retry> {
    const signal = AbortSignal.timeout(Math.ceil(this.settings.timeoutSeconds * 1000));
    let reply: IncomingMessage | undefined;
    try {
      reply = await this.send(url, method, signal);
      return retryAfter(reply, method, pause) ?? { result: await read(reply) };
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      // Some servers stall or hang up on a `HEAD`, or answer it with a body.
      if (method === 'HEAD' && (signal.aborted || /^(?:ECONNRESET|HPE_)/.test(code))) return AS_GET;
      if (signal.aborted) throw signal.reason;
      if (pause !== undefined && PASSING_ERRORS.includes(code)) return { next: 'same', pause };
      throw error;
    } finally {
      // Reading to the end keeps the connection for the next request, but a body may have no end.
      if (reply?.complete) reply.resume();
      else reply?.destroy();
    }
  }

  private send(url: URL, method: Method, signal: AbortSignal): Promise<IncomingMessage> {
    const { isBarred, login } = this.settings;
    const headers: Record<string, string> = { ...HEADERS };
    if (login?.origin === url.origin && login.username !== '')
      headers.authorization = `Basic ${Buffer.from(percentDecode(`${login.username}:${login.password}`)).toString('base64')}`;
    return new Promise((resolve, reject) => {
      const lookup = guardedLookup(url, isBarred);
      const options = { method, headers, signal, lookup, maxHeaderSize: LONGEST_HEADERS };
      (url.protocol === 'https:' ? https : http)
        .request(url, options, resolve)
        .on('error', reject)
        // After a reply of 101, this is all that comes.
        .on('close', () => reject(new Error('The server gave no reply')))
        .end();
    });
  }
}

/** With 'host', all requests to the host wait for the pause. */
interface Retry {
  readonly next: 'GET' | 'same' | 'host';
  readonly pause: number;
}

const AS_GET: Retry = { next: 'GET', pause: 0 };

function retryAfter(
  { statusCode = 0, headers }: IncomingMessage,
  method: Method,
  usualPause: number | undefined,
): Retry | undefined {
  const asked = pauseOf(headers['retry-after']);
  const isBusy = statusCode === 429 || (statusCode === 503 && asked !== undefined);
  // Servers refuse a `HEAD` with any status, even 404.
  if (method === 'HEAD' && statusCode >= 400 && !isBusy) return AS_GET;
  if (usualPause === undefined || !PASSING_STATUSES.includes(statusCode)) return undefined;
  const pause = asked ?? usualPause;
  return pause > LONGEST_PAUSE_MS ? undefined : { next: isBusy ? 'host' : 'same', pause };
}

/** The header gives seconds or a date. */
function pauseOf(header = ''): number | undefined {
  const pause = /^\d+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now();
  return Number.isNaN(pause) ? undefined : Math.max(pause, 0);
}

/** Decompressed, and within a limit. */
export async function* bodyOf(reply: IncomingMessage): AsyncIterable<Uint8Array> {
  const coding = reply.headers['content-encoding']?.toLowerCase() ?? 'identity';
  const isZipped = /^(?:(?:x-)?gzip|deflate)$/.test(coding);
  const decoder = isZipped ? createUnzip() : coding === 'br' ? createBrotliDecompress() : undefined;
  let size = 0;
  // An error also reaches the loop.
  for await (const chunk of decoder ? pipeline(reply, decoder, () => {}) : reply) {
    size += chunk.length;
    if (size > LONGEST_BODY) throw new Error(`The reply is longer than ${LONGEST_BODY >> 20} MiB`);
    yield chunk;
  }
}
