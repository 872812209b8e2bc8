// From the command's inputs to pages that can be read as streams.

import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { normalize } from 'node:path';
import { parseContentType, XHTML } from '../input/content-type.js';
import type { Source } from '../input/types.js';
import type { Request } from './arguments.js';
import { findHtmlFiles, pathFromArgument, statsOf } from './folders.js';
import { refuseOtherFormats, refusingOtherFormats } from './other-formats.js';

export interface Page {
  /** How results and messages name it. */
  readonly name: string;
  readonly baseUrl?: string | undefined;
  readonly contentType?: string | undefined;
  /** Reading it never waits for another program, so output need not be written before it. */
  readonly isOnDisk?: boolean;
  open(): Source | Promise<Source>;
}

const XHTML_FILE = /\.xhtml?$/i;
const CHUNK_SIZE = 256 * 1024;
/** The bytes of a name that `URL` would misread in a path. */
const UNSAFE_IN_PATH = /[%\\\0- \x80-\xff]/g;

/** An input that cannot be listed becomes a page that cannot be opened, and is reported in turn. */
export function listPages({ inputs, options, timeoutSeconds }: Request): Page[] {
  const { baseUrl } = options;
  // A type that the user gives is believed.
  const isChecked = options.contentType === undefined;
  return inputs.flatMap((name): Page[] => {
    if (name === '-') return [{ name, baseUrl, open: () => openStandardInput(isChecked) }];
    if (/^https?:\/\//i.test(name))
      return [{ name, baseUrl, open: () => download(name, timeoutSeconds) }];
    try {
      return pagesAt(name, baseUrl, isChecked);
    } catch (error) {
      return [failingPage(name, error)];
    }
  });
}

function pagesAt(name: string, baseUrl: string | undefined, isChecked: boolean): Page[] {
  const root = pathFromArgument(name);
  const stats = statsOf(root);
  if (!stats?.isDirectory()) {
    return [{ ...filePage(name, root, baseUrl, isChecked), isOnDisk: stats?.isFile() === true }];
  }
  const files = findHtmlFiles(root);
  if (files.length === 0) throw new Error('The folder has no HTML files');
  return files.map(({ path, names, error }) => {
    const fileName = normalize(path.toString());
    if (error !== undefined) return failingPage(fileName, error);
    return filePage(fileName, path, baseUrl && addressInside(baseUrl, names), isChecked);
  });
}

function openStandardInput(isChecked: boolean): Source {
  // Node reads a folder there as an empty stream.
  if (fstatSync(0).isDirectory()) throw new Error('Standard input is a folder');
  return isChecked ? refusingOtherFormats(process.stdin) : process.stdin;
}

function addressInside(folderAddress: string, names: readonly Buffer[]): string {
  const url = new URL(folderAddress);
  const path = names.map((name) => name.toString('latin1').replace(UNSAFE_IN_PATH, percentEncode));
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${path.join('/')}`;
  url.search = url.hash = '';
  return url.href;
}

function percentEncode(byte: string): string {
  return `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}

function filePage(
  name: string,
  path: Buffer,
  baseUrl: string | undefined,
  isChecked: boolean,
): Page {
  const contentType = XHTML_FILE.test(path.toString()) ? XHTML : undefined;
  return { name, baseUrl, contentType, isOnDisk: true, open: () => readFile(path, isChecked) };
}

function failingPage(name: string, error: unknown): Page {
  return { name, open: () => Promise.reject(error) };
}

const chunk = new Uint8Array(CHUNK_SIZE);

/** Reads synchronously: for a page, a trip through the thread pool costs more than its tokens. */
async function* readFile(path: Buffer, isChecked: boolean): AsyncIterable<Uint8Array> {
  const file = openSync(path, 'r');
  try {
    let size = readSync(file, chunk);
    if (isChecked) refuseOtherFormats(chunk.subarray(0, size));
    for (; size > 0; size = readSync(file, chunk)) yield chunk.subarray(0, size);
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
  const { essence } = parseContentType(type ?? '');
  if (response.ok && ['', 'text/html', XHTML].includes(essence)) return response;
  await response.body?.cancel();
  throw new Error(
    response.ok
      ? `The reply is ${type}, not HTML`
      : `The server answered ${response.status} ${response.statusText}`.trim(),
  );
}
