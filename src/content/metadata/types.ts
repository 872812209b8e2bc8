export interface MetadataLink {
  /** In lower case. */
  rel: string[];
  href: string;
  /** Present when the page's address is known: the resolved URL, or null if it does not parse. */
  url?: string | null;
  type: string;
  hreflang: string;
  sizes: string;
  title: string;
}

/** A string is '' where the page has none. */
export interface Metadata {
  title: string;
  lang: string;
  description: string;
  /** Resolved if the address is known. */
  canonical: string | null;
  /** The directives of `<meta name=robots>`, in lower case. */
  robots: string[];
  /** By `name`, `property` or `itemprop`, in lower case. It has no prototype. */
  meta: Record<string, string[]>;
  links: MetadataLink[];
  jsonLd: unknown[];
}
