import type { Options } from '../input/types.js';

export interface LinkOptions extends Options {
  /** The page's address, which gives each result a `url`. A `Response` supplies its own. */
  baseUrl?: string | URL | undefined;
}

export interface WithAddress extends LinkOptions {
  baseUrl: string | URL;
}

/** A result from a page whose address is known. */
export type Resolved<Result> = Result & { url: string | null };

export interface Link {
  /** The decoded attribute value, otherwise untouched. */
  href: string;
  /** The visible text inside, with its whitespace collapsed. */
  text: string;
  /** The first that is not empty of `aria-label`, `text`, an image's text, `title`, and a label inside. */
  label: string;
  rel: string;
  /** The offset of the start tag. */
  start: number;
  /** Present when the page's address is known: the resolved URL, or null if it does not parse. */
  url?: string | null;
}
