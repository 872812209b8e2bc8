// What the metadata of one page may hold.

import { TaglexError, tooManyItems } from '../../errors.js';
import { LONGEST_HASHED, MAX_LONG_NAMES } from '../../structure/attribute-objects.js';

export class Allowance {
  private readonly maxItems: number;
  private items = 0;
  private longKeys = 0;

  constructor(maxItems: number) {
    this.maxItems = maxItems;
  }

  charge(items: number): void {
    this.items += items;
    if (this.items > this.maxItems) throw tooManyItems('items of metadata', this.maxItems);
  }

  /** For the key of an object. Many long ones would take quadratic time. */
  chargeKey(length: number): void {
    if (length <= LONGEST_HASHED || ++this.longKeys <= MAX_LONG_NAMES) return;
    throw new TaglexError(
      'too-many-items',
      `The metadata has more than ${MAX_LONG_NAMES} keys above ${LONGEST_HASHED} characters`,
    );
  }
}
