import { TaglexError, tokenize } from 'taglex';

/** Describes what the first call throws, or returns null if it works. */
export function failureOfFirstCall() {
  try {
    tokenize('<p>');
    return null;
  } catch (error) {
    return {
      isTaglexError: error instanceof TaglexError,
      code: error.code,
      message: error.message,
    };
  }
}
