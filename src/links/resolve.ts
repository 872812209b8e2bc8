// Resolving a reference as a browser does, which is `new URL` except for queries in legacy encodings.

import { urlEncoding } from '#encodings';
import { TaglexError, wrongArgument } from '../errors.js';
import { isAsciiCompatible } from '../input/decoder.js';

/** What comes before the query, the query if it is not all ASCII, and the fragment. */
const NON_ASCII_QUERY = /^([^?#]*\?)([^#\x80-\uffff]*[\x80-\uffff][^#]*)(.*)$/s;
const SPECIAL_QUERY_SET = ` "#'<>`;
/** Every other scheme has its query in UTF-8. */
const USES_PAGE_ENCODING = /^(?:https?|ftp|file):/;
const NEVER_A_BASE = /^(?:data|javascript):/;
const LAST_CONTROL_OR_SPACE = 0x20;
// Each URL repeats the base, so a page with a long `<base href>` could ask for gigabytes. What the
// base has beyond an ordinary length is charged for each URL, and past the allowance there is no base.
const ORDINARY_BASE = 256;
const BASE_ALLOWANCE = 16 * 1024 * 1024;

export type Resolver = (reference: string) => string | null;

export function parseAddress(baseUrl: string | URL | undefined): string | undefined {
  if (baseUrl === undefined) return undefined;
  const text = typeof baseUrl === 'string' ? baseUrl : baseUrl?.href;
  if (typeof text !== 'string') throw wrongArgument('baseUrl', 'a string or a URL', baseUrl);
  const address = parseUrl(text, undefined);
  if (address !== null) return address;
  throw new TaglexError(
    'invalid-base-url',
    `The baseUrl ${JSON.stringify(text)} is not an absolute URL, such as "https://example.com/page"`,
  );
}

/** `getEncoding` is called only if a reference needs it, since it may have to search the page. */
export function createResolver(
  address: string,
  baseHref: string | undefined,
  getEncoding: () => string,
): Resolver {
  const declared = baseHref === undefined ? null : resolve(baseHref, address, getEncoding);
  if (declared === null || NEVER_A_BASE.test(declared)) {
    return (reference) => resolve(reference, address, getEncoding);
  }
  const excess = Math.max(declared.length - address.length - ORDINARY_BASE, 0);
  let allowance = BASE_ALLOWANCE;
  return (reference) => {
    allowance -= excess;
    return resolve(reference, allowance < 0 ? undefined : declared, getEncoding);
  };
}

function parseUrl(reference: string, base: string | undefined): string | null {
  try {
    return new URL(reference, base).href;
  } catch {
    return null;
  }
}

function resolve(
  reference: string,
  base: string | undefined,
  getEncoding: () => string,
): string | null {
  const url = parseUrl(reference, base);
  if (url === null || !reference.includes('?')) return url;
  const parts = NON_ASCII_QUERY.exec(reference);
  if (parts === null || !USES_PAGE_ENCODING.test(url)) return url;
  const encoding = getEncoding();
  if (encoding === 'utf-8' || !isAsciiCompatible(encoding)) return url;
  const [, start, rawQuery, fragment] = parts;
  const query = (fragment === '' ? trimEnd(rawQuery) : rawQuery).replace(/[\t\n\r]/g, '');
  const { percentEncodeAfterEncoding } = urlEncoding();
  try {
    return parseUrl(
      start + percentEncodeAfterEncoding(encoding, query, SPECIAL_QUERY_SET) + fragment,
      base,
    );
  } catch {
    // Browser bundles leave out the multi-byte encoders, and there the query stays in UTF-8.
    return url;
  }
}

/** Drops spaces and control characters, as the URL parser does. */
function trimEnd(text: string): string {
  let end = text.length;
  while (text.charCodeAt(end - 1) <= LAST_CONTROL_OR_SPACE) end--;
  return text.slice(0, end);
}
