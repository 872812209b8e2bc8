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
