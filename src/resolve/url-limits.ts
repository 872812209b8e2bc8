// What a page may ask of the URL parser. Past these limits a short page could take minutes or
// gigabytes, so it is refused.

import type { Budget } from '../budget.js';
import { quote, TaglexError } from '../errors.js';
import { NON_ASCII } from '../text/names.js';
import { replaceInSlices } from '../text/slices.js';

/** Every relative URL repeats the base. What it has beyond an ordinary length is charged. */
export const ORDINARY_BASE = 128;
/** Punycode takes quadratic time, so a host longer than DNS allows is charged its length squared. */
const ORDINARY_HOST = 255;
const HOST_STEPS_PER_UNIT = 256;
/** Percent-encoding makes up to 3 characters of an ASCII one, and 9 of another. It must fit a string. */
const LONGEST_ASCII = 2 ** 27;
const LONGEST_OTHER = 2 ** 25;
/** The encoders for legacy queries take dozens of bytes for each character. */
export const LONGEST_LEGACY_QUERY = 2 ** 21;

const AUTHORITY = /^([\0- ]*(?:(?:https?|wss?|ftp|file):|[/\\]{2})[/\\]*)([^/\\?#]*)/i;
const NEEDS_PUNYCODE = /[^\0-\x7f]|%|xn--/i;
/** Spaces at the end are trimmed, and `<` or `>` may combine with a mark into a valid character. */
const NEVER_IN_HOST = /[[\]^|]| [^\0- ]|[<>]\w/;

export function urlTooLarge(part: string, text: string): TaglexError {
  return new TaglexError('url-too-large', `The ${part} ${quote(text)} is too long to resolve`);
}

export function withoutTabsAndNewlines(reference: string): string {
  return replaceInSlices(reference, /[\t\n\r]+/g, '');
}

/** False for an invalid host, which the parser would find out only after the Punycode. */
export function chargeParsing(
  reference: string,
  parse: (reference: string) => string | null,
  budget: Budget,
): boolean {
  const { length } = reference;
  if (length <= ORDINARY_HOST) return true;
  if (length > LONGEST_OTHER && (length > LONGEST_ASCII || NON_ASCII.test(reference))) {
    throw urlTooLarge('URL', reference);
  }
  const compact = withoutTabsAndNewlines(reference);
  const authority = AUTHORITY.exec(compact)?.[2] ?? '';
  const host = authority.slice(authority.lastIndexOf('@') + 1);
  if (host.length <= ORDINARY_HOST || !NEEDS_PUNYCODE.test(host)) return true;
  // It may be a path, as in `https:a b`. Only then does it parse with a `[` in its place.
  if (parse(compact.replace(AUTHORITY, '$1['))) return true;
  if (NEVER_IN_HOST.test(host)) return false;
  budget.repeat(host.length ** 2 / HOST_STEPS_PER_UNIT, 'steps for long hosts', 'url-too-large');
  return true;
}
