// What one call may hold and repeat. Every limit that depends on the page is counted here.

import { type ErrorCode, TaglexError } from './errors.js';

/** A heap of 2 GB holds this many characters at two bytes each, and the work on them. */
const MAX_HELD_UNITS = 500 * 2 ** 20;
/** What is repeated may come to so many times the input, and to `FREE_REPEATS` characters more. */
const REPEATS_PER_UNIT = 8;
const FREE_REPEATS = 2 ** 20;
/** A `maxItems` above its default raises `FREE_REPEATS` too. */
const ITEMS_PER_FREE_REPEAT = 4;
/** V8 hashes a longer key by its length alone, so each is compared with all that came before. */
const LONGEST_HASHED = 16_383;
const MAX_LONG_KEYS = 256;

/** Each method takes words for its refusal: what there is too much of, such as 'links'. */
export class Budget {
  private readonly maxItems: number;
  private readonly freeRepeats: number;
  private items = 0;
  private units = 0;
  private repeatsLeft: number;
  private longKeys = 0;

  constructor(maxItems: number, inputLength = 0) {
    this.maxItems = maxItems;
    this.freeRepeats = Math.max(FREE_REPEATS, maxItems / ITEMS_PER_FREE_REPEAT);
    this.repeatsLeft = this.freeRepeats + REPEATS_PER_UNIT * inputLength;
  }

  /** What one batch may repeat. However long a stream has run, a batch stays small. */
  get batchAllowance(): number {
    return Math.min(this.repeatsLeft, 2 * this.freeRepeats) | 0;
  }

  /** So many more characters of input have been read. */
  earn(units: number): void {
    this.repeatsLeft += REPEATS_PER_UNIT * units;
  }

  /** For things that are counted elsewhere, as by the length of their list. */
  check(count: number, things: string, code?: ErrorCode): void {
    if (count > this.maxItems) throw this.tooMany(things, code);
  }

  hold(items: number, units: number, things: string): void {
    this.items += items;
    this.units += units;
    this.check(this.items, things);
    if (this.units <= MAX_HELD_UNITS) return;
    throw new TaglexError(
      'string-too-long',
      `The ${things} take more than ${MAX_HELD_UNITS} characters`,
    );
  }

  letGo(items: number, units: number): void {
    this.items -= items;
    this.units -= units;
  }

  /** For characters of the input that are given out again, or for steps that go over it again. */
  repeat(units: number, things: string, code?: ErrorCode): void {
    this.repeatsLeft -= units;
    if (this.repeatsLeft < 0) throw this.tooRepetitive(things, code);
  }

  /** For a string from the page that becomes the key of an object. */
  useAsKey(length: number): void {
    if (length <= LONGEST_HASHED || ++this.longKeys <= MAX_LONG_KEYS) return;
    throw new TaglexError(
      'too-many-items',
      `The input has more than ${MAX_LONG_KEYS} names above ${LONGEST_HASHED} characters`,
    );
  }

  tooMany(things: string, code: ErrorCode = 'too-many-items'): TaglexError {
    return new TaglexError(
      code,
      `The input has more than ${this.maxItems} ${things}. The maxItems option sets the limit.`,
    );
  }

  tooRepetitive(things: string, code: ErrorCode = 'too-many-items'): TaglexError {
    return new TaglexError(
      code,
      `The ${things} would come to more than ${REPEATS_PER_UNIT} times the length of the input`,
    );
  }
}
