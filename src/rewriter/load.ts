// Bounds on the tags that are held, and on the work that their copies make.

import { TaglexError, tooManyItems } from '../errors.js';
import type { StartTag } from './start-tag.js';

/** What is kept of an element takes as much memory as so many attributes. */
const ITEMS_PER_TAG = 8;
/** A low `maxItems` still allows any depth that a browser does. */
const FREE_ITEMS = 512 * ITEMS_PER_TAG;
export const MAX_HELD_LENGTH = 2 ** 28;
/** Copying so many characters takes as long as dealing with one attribute. */
const LENGTH_PER_ITEM = 64;

export function tooLongToHold(things: string): TaglexError {
  return new TaglexError(
    'string-too-long',
    `The ${things} have more than ${MAX_HELD_LENGTH} characters`,
  );
}

/** Counts the tags that are held toward `maxItems`. */
export class Load {
  private items = 0;
  private length = 0;
  private readonly maxItems: number;

  constructor(maxItems: number) {
    this.maxItems = maxItems;
  }

  add(tag: StartTag): void {
    this.items += ITEMS_PER_TAG + tag.attributes.count;
    this.length += tag.end - tag.start;
    if (this.length > MAX_HELD_LENGTH) throw tooLongToHold('tags of the open elements');
    if (this.items <= this.maxItems + FREE_ITEMS) return;
    throw tooManyItems(
      `items in open tags, at ${ITEMS_PER_TAG} for a tag and 1 for an attribute`,
      this.maxItems,
    );
  }

  remove(tag: StartTag): void {
    this.items -= ITEMS_PER_TAG + tag.attributes.count;
    this.length -= tag.end - tag.start;
  }
}

/** A few characters make a browser copy a tag of any size, which would take quadratic time. */
export class CopyAllowance {
  private items = 0;
  private position = 0;
  private readonly maxItems: number;

  constructor(maxItems: number) {
    this.maxItems = maxItems;
  }

  /** Each character of the input pays for one item. */
  spend(original: StartTag, position: number): void {
    const cost = original.attributes.count + (original.end - original.start) / LENGTH_PER_ITEM;
    this.items = Math.max(this.items - (position - this.position), 0) + cost;
    this.position = position;
    if (this.items <= this.maxItems + FREE_ITEMS) return;
    throw tooManyItems(
      `items in copies of formatting elements, at 1 for an attribute or ${LENGTH_PER_ITEM} characters`,
      this.maxItems,
    );
  }
}
