// Resolving a reference as a browser does, which is `new URL` except for queries in legacy encodings.

import type { Budget } from '../budget.js';
import { quote, TaglexError, wrongArgument } from '../errors.js';
import { isAsciiCompatible } from '../input/decoder.js';
import { trimUrlEnd } from '../text/whitespace.js';
import { encodeQuery } from './legacy-query.js';
import { resolvePlain, splitBase } from './plain-references.js';
import {
  chargeParsing,
  LONGEST_LEGACY_QUERY,
  ORDINARY_BASE,
  urlTooLarge,
  withoutTabsAndNewlines,
} from './url-limits.js';

/** What comes before the query, the query if it is not all ASCII, and the fragment. */
const NON_ASCII_QUERY = /^([^?#]*\?)([^#\x80-\uffff]*[\x80-\uffff][^#]*)(.*)$/s;
/** Every other scheme has its query in UTF-8. */
const USES_PAGE_ENCODING = /^(?:https?|ftp|file):/;
const NEVER_A_BASE = /^(?:data|javascript):/;
/** A reference with a scheme ignores the base, unless it is the base's and no `//` follows. */
const SCHEME = /^([a-z][a-z\d+.-]*:)(\/\/)?/i;

/** `isPlain` is what `AttributeView.isPlainUrl` says of the reference. */
export type Resolver = (reference: string, isPlain?: boolean) => string | null;

export function parseAddress(
  baseUrl: string | { readonly href: string } | undefined,
): string | undefined {
  if (baseUrl === undefined) return undefined;
  const text = typeof baseUrl === 'string' ? baseUrl : baseUrl?.href;
  if (typeof text !== 'string') throw wrongArgument('baseUrl', 'a string or a URL', baseUrl);
  const address = parseUrl(text, undefined);
  if (address !== null) return address;
  throw new TaglexError(
    'invalid-base-url',
    `The baseUrl ${quote(text)} is not an absolute URL, such as "https://example.com/page"`,
  );
}

/**
 * Makes the resolver of one page, which throws `url-too-large` past that page's limits. `getEncoding`
 * is called only if a reference needs it, since it may have to search the page.
 */
export function createResolver(
  address: string,
  baseHref: string | undefined,
  getEncoding: () => string,
  budget: Budget,
): Resolver {
  const byAddress = resolverFor(address, budget, getEncoding);
  const declared = baseHref === undefined ? null : byAddress(baseHref);
  if (declared === null || NEVER_A_BASE.test(declared)) return byAddress;
  return resolverFor(declared, budget, getEncoding);
}

function resolverFor(base: string, budget: Budget, getEncoding: () => string): Resolver {
  const plainBase = splitBase(base);
  const isCharged = base.length > ORDINARY_BASE;
  return (reference: string, isPlain?: boolean): string | null => {
    if (isCharged && needsBase(reference, base))
      budget.repeat(base.length - ORDINARY_BASE, 'repeats of a long base', 'url-too-large');
    const plain = plainBase && resolvePlain(reference, plainBase, isPlain);
    if (plain !== undefined) return plain;
    const against = needsBase(reference, base) ? base : undefined;
    const parse: Resolver = (standIn) => parseUrl(standIn, against);
    // `URL` parses the base again each time, with its Punycode.
    if (against) chargeParsing(against, parse, budget);
    return chargeParsing(reference, parse, budget)
      ? resolve(reference, against, getEncoding)
      : null;
  };
}

function needsBase(reference: string, base: string): boolean {
  const scheme = SCHEME.exec(reference);
  return scheme === null || (scheme[2] === undefined && base.startsWith(scheme[1].toLowerCase()));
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
  if (rawQuery.length > LONGEST_LEGACY_QUERY) throw urlTooLarge('query', rawQuery);
  const query = withoutTabsAndNewlines(fragment === '' ? trimUrlEnd(rawQuery) : rawQuery);
  return parseUrl(start + encodeQuery(query, encoding) + fragment, base);
}
