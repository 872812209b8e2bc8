import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tokenize } from 'taglex';
import { describe, expect, test } from 'vitest';
import { cut, tokenizeChunks } from '../support/chunks.js';
import { findFailures, readCases } from '../support/html5lib-tokenizer.js';
import { outsidePath } from '../support/outside-data.js';

const suite = outsidePath('TAGLEX_HTML5LIB');

function readSuite() {
  const folder = join(suite, 'tokenizer');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.test'))
    .flatMap((name) => readCases(JSON.parse(readFileSync(join(folder, name), 'utf8'))));
}

/** A lone surrogate has no UTF-8. */
const asBytes = (run) => (html, options) =>
  html.isWellFormed() ? run(Buffer.from(html), options) : undefined;
const unitByUnit = (input, options) => tokenizeChunks(cut(input, [1]), options);

describe.skipIf(!suite)('the html5lib tokenizer suite', () => {
  const cases = suite ? readSuite() : [];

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
