// Fetch's "extract a MIME type", as far as the essence and the charset. A library would parse each
// value but not the list, and would slow every import; the tests compare this with one.

import { TaglexError } from '../errors.js';

export interface ContentType {
  /** In lower case, such as 'text/html'. It is '' if the header names no type. */
  readonly essence: string;
  readonly charset: string | undefined;
}

export const XHTML = 'application/xhtml+xml';

export function isXml(essence: string): boolean {
  return /^(?:text|application)\/xml$|\+xml$/.test(essence);
}

/** Far more than any HTTP client accepts, and far less than overflows the patterns' stack. */
const LONGEST_HEADER = 2 ** 20;

/** Repeated headers are joined by commas, which do not count inside quotes. */
const VALUE = /(?:[^",]+|"(?:[^"\\]+|\\.?)*"?)+/gs;
const ESSENCE = /^[\t\n\r ]*([\w!#$%&'*+.^`|~-]+\/[\w!#$%&'*+.^`|~-]+)[\t\n\r ]*(?:;|$)/;
const PARAMETER = /;[\t\n\r ]*([^;=]*)(?:="((?:[^"\\]+|\\.?)*)[^;]*|=([^;]*))?/gs;
const TRAILING_SPACE = /(^|[^\t\n\r ])[\t\n\r ]+$/;
const VALID_VALUE = /^[\t -~\x80-\xff]*$/;

export function parseContentType(header: string): ContentType {
  if (header.length > LONGEST_HEADER) {
    throw new TaglexError('string-too-long', 'The Content-Type is too long');
  }
  let essence = '';
  let charset: string | undefined;
  let inherited: string | undefined;
  for (const value of header.match(VALUE) ?? []) {
    const type = ESSENCE.exec(value)?.[1].toLowerCase();
    if (type === undefined || type === '*/*') continue;
    charset = charsetOf(value.replace(TRAILING_SPACE, '$1'));
    if (type !== essence) inherited = charset;
    essence = type;
  }
  return { essence, charset: charset ?? inherited };
}

function charsetOf(type: string): string | undefined {
  for (const [, name, quoted, bare = ''] of type.matchAll(PARAMETER)) {
    if (name.toLowerCase() !== 'charset') continue;
    const value = quoted?.replace(/\\(.)/gs, '$1') ?? bare.replace(TRAILING_SPACE, '$1');
    if ((value !== '' || quoted !== undefined) && VALID_VALUE.test(value)) return value;
  }
  return undefined;
}
