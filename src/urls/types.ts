import type { LinkOptions } from '../extract/types.js';

export interface UrlOptions extends LinkOptions {
  /** Further attributes that hold a URL, on any element. One whose name ends in `srcset` is a list. */
  attributes?: readonly string[] | undefined;
}

export interface UrlReference {
  /** The one URL, with its character references and CSS escapes decoded. */
  value: string;
  tag: string;
  /** It is '' in the text of a `style` element. */
  attribute: string;
  rel: string;
  /** The offset of the start tag. */
  start: number;
  /** The offsets between which the URL itself is written. */
  valueStart: number;
  valueEnd: number;
  /** Present when the page's address is known: the resolved URL, or null if it does not parse. */
  url?: string | null;
}
