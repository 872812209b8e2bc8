// What a stream remembers of its open elements must not keep the windows that it came from, and must
// fit the heap however long each string is.

import { TaglexError } from '../errors.js';
import { detach } from '../kernel/excerpt.js';

const MAX_UNITS = 2 ** 28;
/** What a string and the place that holds it cost beside its characters. */
const OVERHEAD = 16;

export function costOf(text: string): number {
  return text.length + OVERHEAD;
}

export class KeptStrings {
  private units = 0;

  /** Returns a copy to keep. */
  keep(text: string): string {
    this.units += costOf(text);
    if (this.units <= MAX_UNITS) return detach(text);
    throw new TaglexError(
      'string-too-long',
      `The names and attributes of the open elements take more than ${MAX_UNITS} characters`,
    );
  }

  letGo(units: number): void {
    this.units -= units;
  }
}
