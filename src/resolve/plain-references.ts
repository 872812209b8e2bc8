// Most references need no change but a prefix from the base, which is far quicker than
// `new URL`. This knows only such references, and has no answer for any other.

import { unitAt } from '../built-ins.js';

const HASH = 0x23;
const SLASH = 0x2f;
/** What no URL parser escapes, in any part. */
const KEPT = '\\w\\-.~!$&()*+,;=:@%';
/** One that starts with a dot might be `.` or `..`. */
const SEGMENT = `(?!\\.|%2[eE])[${KEPT}']*`;
const PATH_ONWARDS = new RegExp(
  `${SEGMENT}(?:/${SEGMENT})*(?:\\?[${KEPT}/?[\\]]*)?(?:#[${KEPT}/?']*)?$`,
  'y',
);
/** A short host in lower case, which is neither Punycode nor a number. */
const ORIGIN =
  /(?:https?:)?\/\/(?:(?!xn--)[a-z\d-]{1,40}\.){0,5}(?!xn--)[a-z][a-z\d-]{0,39}(?=\/|$)/y;
/** What might be a scheme or a host. */
const NOT_A_PATH = /^(?:\/\/|[^/?#:]*:)/;
const BASE_PARTS = /^((((https?:)\/\/[^/]*)[^?#]*)[^#]*)/;
/** Keeps the backtracking stack of the patterns small. */
const LONGEST_REFERENCE = 8192;

/** The prefixes of an http(s) URL, each up to the end of the part that it is named after. */
export interface PlainBase {
  readonly scheme: string;
  readonly origin: string;
  readonly folder: string;
  readonly path: string;
  readonly query: string;
}

/** `href` must come from `URL`. */
export function splitBase(href: string): PlainBase | undefined {
  const parts = BASE_PARTS.exec(href);
  if (parts === null) return undefined;
  const [, query, path, origin, scheme] = parts;
  // Runtimes differ on whether an empty query is inherited.
  if (query === `${path}?`) return undefined;
  return { scheme, origin, folder: folderOf(path, path.length), path, query };
}

/**
 * What `new URL(reference, base).href` gives, or undefined if it has to be asked. `isPlain` is what
 * `AttributeView.isPlainUrl` says of it.
 */
export function resolvePlain(
  reference: string,
  base: PlainBase,
  isPlain = false,
): string | undefined {
  if (reference.length > LONGEST_REFERENCE || reference === '') return undefined;
  const first = unitAt(reference, 0);
  const isRooted = first === SLASH && (reference.length === 1 || unitAt(reference, 1) !== SLASH);
  if (isRooted || first === HASH)
    return isPlain || isPlainFrom(reference, 0)
      ? (isRooted ? base.origin : base.query) + reference
      : undefined;
  ORIGIN.lastIndex = 0;
  if (ORIGIN.test(reference)) {
    const url = first === SLASH ? base.scheme + reference : reference;
    if (ORIGIN.lastIndex === reference.length) return `${url}/`;
    return isPlain || isPlainFrom(reference, ORIGIN.lastIndex) ? url : undefined;
  }
  if (NOT_A_PATH.test(reference)) return undefined;
  if (reference[0] === '.') return resolveUpwards(reference, base);
  const prefix = reference[0] === '?' ? base.path : base.folder;
  return isPlain || isPlainFrom(reference, 0) ? prefix + reference : undefined;
}

function resolveUpwards(reference: string, base: PlainBase): string | undefined {
  let { folder } = base;
  let start = reference.startsWith('./') ? './'.length : 0;
  for (; reference.startsWith('../', start); start += '../'.length) {
    if (folder.length > base.origin.length + 1) folder = folderOf(folder, folder.length - 2);
  }
  return isPlainFrom(reference, start) ? folder + reference.slice(start) : undefined;
}

function isPlainFrom(reference: string, start: number): boolean {
  PATH_ONWARDS.lastIndex = start;
  return PATH_ONWARDS.test(reference);
}

function folderOf(path: string, last: number): string {
  return path.slice(0, path.lastIndexOf('/', last) + 1);
}
