import type { Options } from '../input/types.js';

export interface LinkOptions extends Options {
  /** The page's address, which gives each result a `url`. A `Response` supplies its own. */
  baseUrl?: Address | undefined;
}

export interface WithAddress extends LinkOptions {
  baseUrl: Address;
}

/** A result from a page whose address is known. */
export type Resolved<Result> = Result & { url: string | null };

/** A string or a `URL`. */
export type Address = string | { readonly href: string };
