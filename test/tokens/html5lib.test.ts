import { tokenize } from 'taglex';
import { describe, expect, test } from 'vitest';
import { cut, tokenizeChunks } from '../support/chunks.js';
import { findFailures } from '../support/html5lib-tokenizer.js';
import { tokenizerCases } from '../support/outside-data.js';

const cases = tokenizerCases();

/** A lone surrogate has no UTF-8. */
const asBytes = (run) => (html, options) =>
  html.isWellFormed() ? run(Buffer.from(html), options) : undefined;
const unitByUnit = (input, options) => tokenizeChunks(cut(input, [1]), options);

describe.skipIf(cases.length === 0)('the html5lib tokenizer suite', () => {
  test('has 6,806 cases, 11 of them superseded by processing instructions', () => {
    expect(cases).toHaveLength(6806);
    expect(cases.filter((each) => each.isSuperseded)).toHaveLength(11);
  });

  test.each([
    ['strings', tokenize],
    ['bytes', asBytes(tokenize)],
    ['strings, one code unit at a time', unitByUnit],
    ['bytes, one at a time', asBytes(unitByUnit)],
  ])('passes as %s', (_, run) => {
    expect(findFailures(cases, run)).toEqual([]);
  });
});
