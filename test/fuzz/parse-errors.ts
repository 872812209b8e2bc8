import assert from 'node:assert/strict';
import { tokenize } from 'taglex';
import { findParseErrors } from 'taglex/parse-errors';
import { comparableErrors, oracleErrors } from '../support/parse5-errors.js';
import { comparable, oracleTokens } from '../support/parse5-oracle.js';

/** parse5 has no instructions, and misplaces an error at a character of two units. */
const MISREAD = /<\?|[\u{10000}-\u{10FFFF}]|^\uFEFF/u;

function hasSameTokens(text, options) {
  try {
    assert.deepEqual(comparable(tokenize(text, options)), oracleTokens(text, options));
    return true;
  } catch {
    return false;
  }
}

/** Errors are in order and within the text. Where the tokens are parse5's, so are they. */
export function check({ bytes, text, scripting }) {
  const options = { scripting };
  const errors = findParseErrors(text, options);
  assert.deepEqual(findParseErrors(bytes, options), errors);
  errors.forEach(({ start, end }, index) => {
    assert.ok((errors[index - 1]?.start ?? 0) <= start && start <= end && end <= text.length);
  });
  if (!MISREAD.test(text) && hasSameTokens(text, options))
    assert.deepEqual(comparableErrors(errors), oracleErrors(text, options));
}
