import { tooManyItems } from '../errors.js';
import type { StartTag } from './start-tag.js';

/** What is kept of an element takes as much memory as so many attributes. */
const ITEMS_PER_TAG = 8;
/** A low `maxItems` still allows any depth that a browser does. */
const FREE_ITEMS = 512 * ITEMS_PER_TAG;

/** Counts the tags that are held toward `maxItems`. */
export class Load {
  private items = 0;
  private readonly maxItems: number;

  constructor(maxItems: number) {
    this.maxItems = maxItems;
  }

  add(tag: StartTag): void {
    this.items += ITEMS_PER_TAG + tag.attributes.count;
    if (this.items <= this.maxItems + FREE_ITEMS) return;
    throw tooManyItems(
      `items in open tags, at ${ITEMS_PER_TAG} for a tag and 1 for an attribute`,
      this.maxItems,
    );
  }

  remove(tag: StartTag): void {
    this.items -= ITEMS_PER_TAG + tag.attributes.count;
  }
}
