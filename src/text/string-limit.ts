// Engines limit the length of a string (V8 to just under 512 Mi units), each with its own error.

import { TaglexError } from '../errors.js';

/** As V8, JavaScriptCore and SpiderMonkey word it. */
const ENGINE_MESSAGE = /invalid string length|out of memory|allocation size overflow/i;

export function stringTooLong(cause: unknown): TaglexError {
  return new TaglexError('string-too-long', 'The result is too long for a string', { cause });
}

/** Runs `build`, and turns the engine's refusal of a long string into a `TaglexError`. */
export function withinStringLimit<Result>(build: () => Result): Result {
  try {
    return build();
  } catch (error) {
    const isTooLong = !(error instanceof TaglexError) && ENGINE_MESSAGE.test(String(error));
    throw isTooLong ? stringTooLong(error) : error;
  }
}
