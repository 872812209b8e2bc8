// Engines limit the length of a string (V8 to just under 512 Mi units), each with its own error.

import { TaglexError } from '../errors.js';

/** As V8, JavaScriptCore and SpiderMonkey word it. */
const ENGINE_MESSAGE = /invalid string length|out of memory|allocation size overflow/i;

export function stringTooLong(cause: unknown): TaglexError {
  return new TaglexError('string-too-long', 'The result is too long for a string', { cause });
}

/** Turns the engine's refusal of a long string into a `TaglexError`. Any other error stays. */
export function explainStringLimit(error: unknown): unknown {
  const isTooLong = !(error instanceof TaglexError) && ENGINE_MESSAGE.test(String(error));
  return isTooLong ? stringTooLong(error) : error;
}

export function withinStringLimit<Result>(build: () => Result): Result {
  try {
    return build();
  } catch (error) {
    throw explainStringLimit(error);
  }
}
