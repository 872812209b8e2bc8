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
  if (MISREAD.test(text) || !hasSameTokens(text, options)) return;
  // Unlike the Standard, parse5 does not report an unknown name in an attribute: `<a b=&qot;>`.
  const texts = tokenize(text, options).filter(({ type }) => type === 'text');
  const isReported = ({ code, start: at }) =>
    code !== 'unknown-named-character-reference' ||
    texts.some(({ start, end }) => start <= at && at < end);
  assert.deepEqual(comparableErrors(errors.filter(isReported)), oracleErrors(text, options));
}
