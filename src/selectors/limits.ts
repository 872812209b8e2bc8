import { quote, TaglexError } from '../errors.js';

export const MAX_LENGTH = 16_000;
export const MAX_NESTING = 16;
/** A match recurses through the steps, and a page may remember an answer of each for every node. */
export const MAX_STEPS = 512;
export const MAX_COUNTERS = 32;

export function invalidSelector(source: string, reason: string): TaglexError {
  return new TaglexError('invalid-selector', `Cannot use the selector ${quote(source)}: ${reason}`);
}
