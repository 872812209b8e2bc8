// From the command's inputs to pages that can be read as streams.

import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { normalize } from 'node:path';
import { parseContentType, XHTML } from '../input/content-type.js';
import type { Source } from '../input/types.js';
import { CSS_TYPE } from '../urls/sheet-file.js';
import type { Request } from './arguments.js';
import { explain } from './explain.js';
import { type Found, listFolder, pathFromArgument, statsOf } from './folders.js';
import { refuseOtherFormats, refusingOtherFormats } from './other-formats.js';

/** Plain data, so that it can go to another thread. */
export interface Page {
  /** How results and messages name it. Without a path, it is an address or `-`. */
  readonly name: string;
  /** With a character for each byte. */
  readonly path?: string;
  /** Of a regular file. Reading that never waits for another program. */
  readonly size?: number | undefined;
  readonly baseUrl?: string | undefined;
  readonly contentType?: string | undefined;
  /** Why it cannot be read. */
  readonly failure?: string;
}

export const WEB_ADDRESS = /^https?:\/\//i;
export const PAGE_OR_SHEET = /\.(?:[xs]?html?|css)$/i;
const PAGE = /\.[xs]?html?$/i;
const XHTML_FILE = /\.xhtml?$/i;
const SHEET = /\.css$/i;
const CHUNK_SIZE = 256 * 1024;
/** The bytes of a name that `URL` would misread in a path. */
const UNSAFE_IN_PATH = /[%\\\0- \x80-\xff]/g;

/** An input that cannot be listed becomes a page that cannot be opened, and is reported in turn. */
export function listPages(request: Request): Page[] {
  const { baseUrl } = request.options;
  return request.inputs.flatMap((name): Page[] => {
    if (name === '-' || WEB_ADDRESS.test(name)) return [{ name, baseUrl }];
    try {
      return pagesAt(name, request);
    } catch (error) {
      return [{ name, failure: explain(error, request) }];
    }
  });
}

function pagesAt(name: string, request: Request): Page[] {
  const { baseUrl } = request.options;
  const root = pathFromArgument(name);
  const stats = statsOf(root);
  if (!stats?.isDirectory())
    return [filePage(name, root, stats?.isFile() ? stats.size : undefined, baseUrl)];
  const { files } = listFolder(root, request.command.readsSheets ? PAGE_OR_SHEET : PAGE);
  if (files.length === 0) throw new Error('The folder has no HTML files');
  return files.map((file) => pageInFolder(file, baseUrl, request));
}

export function pageInFolder(
  { path, names, size, error }: Found,
  folderAddress: string | undefined,
  request: Request,
): Page {
  const name = normalize(path.toString());
  if (error !== undefined) return { name, failure: explain(error, request) };
  const pathInside = names.map((each) => each.toString('latin1')).join('/');
  return filePage(name, path, size, folderAddress && addressInside(folderAddress, pathInside));
}

/** The path has a character for each byte. */
export function addressInside(folderAddress: string, path: string): string {
  const url = new URL(folderAddress);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${path.replace(UNSAFE_IN_PATH, percentEncode)}`;
  url.search = url.hash = '';
  return url.href;
}

function percentEncode(byte: string): string {
  return `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}

function filePage(
  name: string,
  path: Buffer,
  size: number | undefined,
  baseUrl: string | undefined,
): Page {
  const contentType = XHTML_FILE.test(name) ? XHTML : SHEET.test(name) ? CSS_TYPE : undefined;
  return { name, path: path.toString('latin1'), size, baseUrl, contentType };
}

export async function openPage({ name, path, failure }: Page, request: Request): Promise<Source> {
  // A type that the user gives is believed.
  const isChecked = request.options.contentType === undefined;
  if (failure !== undefined) throw new Error(failure);
  if (path !== undefined) return readFile(Buffer.from(path, 'latin1'), isChecked);
  return name === '-' ? openStandardInput(isChecked) : download(name, request);
}

function openStandardInput(isChecked: boolean): Source {
  // Node reads a folder there as an empty stream.
  if (fstatSync(0).isDirectory()) throw new Error('Standard input is a folder');
  return isChecked ? refusingOtherFormats(process.stdin) : process.stdin;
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

async function download(address: string, { command, timeoutSeconds }: Request): Promise<Response> {
  const types = ['text/html', XHTML, ...(command.readsSheets ? [CSS_TYPE] : [])];
  const response = await fetch(address, {
    headers: { accept: types.join(', ') },
    signal: AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000)),
  });
  const type = response.headers.get('content-type');
  const { essence } = parseContentType(type ?? '');
  if (response.ok && ['', ...types].includes(essence)) return response;
  await response.body?.cancel();
  throw new Error(
    response.ok
      ? `The reply is ${type}, not HTML`
      : `The server answered ${response.status} ${response.statusText}`.trim(),
  );
}
