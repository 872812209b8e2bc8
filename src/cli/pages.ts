// From the command's inputs to pages that can be read as streams.

import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../input/types.js';
import type { Request } from './arguments.js';

export interface Page {
  /** How results and messages name it. */
  readonly name: string;
  readonly baseUrl: string | undefined;
  open(): Source | Promise<Source>;
}

const HTML_FILE = /\.[xs]?html?$/i;
const HTML_TYPE = /^\s*(?:text\/html|application\/xhtml\+xml)\s*(?:[;,]|$)/i;
const CHUNK_SIZE = 256 * 1024;

/** An input that cannot be listed becomes a page that cannot be opened, and is reported in turn. */
export function listPages({ inputs, options, timeoutSeconds }: Request): Page[] {
  const { baseUrl } = options;
  return inputs.flatMap((name): Page[] => {
    if (name === '-') return [{ name, baseUrl, open: openStandardInput }];
    if (/^https?:\/\//i.test(name))
      return [{ name, baseUrl, open: () => download(name, timeoutSeconds) }];
    if (!isFolder(name)) return [filePage(name, baseUrl)];
    const pages = listFolder(name, baseUrl, []);
    return pages.length > 0
      ? pages
      : [failingPage(name, new Error('The folder has no HTML files'))];
  });
}

function openStandardInput(): Source {
  // Node reads a folder there as an empty stream.
  if (fstatSync(0).isDirectory()) throw new Error('Standard input is a folder');
  return process.stdin;
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** `ancestors` are the real paths of the folders above, which a symbolic link may lead back to. */
function listFolder(folder: string, baseUrl: string | undefined, ancestors: string[]): Page[] {
  try {
    const realPath = realpathSync(folder);
    if (ancestors.includes(realPath)) return [];
    return readdirSync(folder, { withFileTypes: true })
      .sort((first, second) => (first.name < second.name ? -1 : 1))
      .flatMap((entry): Page[] => {
        const path = join(folder, entry.name);
        const address = baseUrl === undefined ? undefined : addressInside(baseUrl, entry.name);
        if (!entry.isFile() && isFolder(path))
          return listFolder(path, address, [...ancestors, realPath]);
        return HTML_FILE.test(entry.name) ? [filePage(path, address)] : [];
      });
  } catch (error) {
    return [failingPage(folder, error)];
  }
}

function addressInside(folderAddress: string, name: string): string {
  const url = new URL(folderAddress);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${name.replace(/[%\\]/g, encodeURIComponent)}`;
  url.search = url.hash = '';
  return url.href;
}

function filePage(name: string, baseUrl: string | undefined): Page {
  return { name, baseUrl, open: () => readFile(name) };
}

function failingPage(name: string, error: unknown): Page {
  return { name, baseUrl: undefined, open: () => Promise.reject(error) };
}

const chunk = new Uint8Array(CHUNK_SIZE);

/** Reads synchronously: for a page, a trip through the thread pool costs more than its tokens. */
async function* readFile(path: string): AsyncIterable<Uint8Array> {
  const file = openSync(path, 'r');
  try {
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
      yield chunk.subarray(0, size);
    }
  } finally {
    closeSync(file);
  }
}

async function download(address: string, timeoutSeconds: number): Promise<Response> {
  const response = await fetch(address, {
    headers: { accept: 'text/html, application/xhtml+xml' },
    signal: AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000)),
  });
  const type = response.headers.get('content-type');
  if (response.ok && (type === null || HTML_TYPE.test(type))) return response;
  await response.body?.cancel();
  throw new Error(
    response.ok
      ? `The reply is ${type}, not HTML`
      : `The server answered ${response.status} ${response.statusText}`.trim(),
  );
}
