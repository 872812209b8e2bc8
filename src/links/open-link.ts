import { TextJoiner, tidy } from './link-text.js';
import type { Link } from './types.js';

/** What is known of a link that may still get more text: it, or a copy of it, is or will be open. */
export class OpenLink {
  readonly link: Link;
  readonly text = new TextJoiner();
  /** The sources of a label other than the text, each the first of its kind. */
  readonly ariaLabel: string;
  imageText = '';
  readonly title: string;
  innerLabel = '';
  /** It waits for the end of the document, since joining a long text again and again is slow. */
  isLong = false;

  constructor(link: Link, title: string) {
    this.link = link;
    this.ariaLabel = link.label;
    this.title = title;
  }

  /** Gives the link its text and label as they are so far. */
  settle(): void {
    const { link } = this;
    link.text = this.text.finish();
    link.label =
      this.ariaLabel || link.text || this.imageText || tidy(this.title) || this.innerLabel;
  }
}
