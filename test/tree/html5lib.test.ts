import { describe, expect, test } from 'vitest';
import { outsidePath } from '../support/outside-data.js';
import { dump } from '../support/tree-dump.js';
import { parseEither, readTreeCases } from '../support/tree-html5lib.js';

const suite = outsidePath('TAGLEX_HTML5LIB');

describe.skipIf(!suite)('the html5lib tree-construction suite', () => {
  const cases = suite ? readTreeCases(suite) : [];

  test('has 1,792 cases, 4 of them superseded by processing instructions', () => {
    expect(cases).toHaveLength(1792);
    expect(cases.filter((each) => each.isSuperseded)).toHaveLength(4);
  });

  test.each([
    ['strings', (html) => html],
    ['bytes', (html) => Buffer.from(html)],
  ])('passes as %s', (_, toInput) => {
    const failures = cases.flatMap(({ html, expected, runs }) =>
      runs
        .map((options) => ({
          html,
          options,
          expected,
          actual: dump(parseEither(toInput(html), { ...options, encoding: 'utf-8' })),
        }))
        .filter(({ actual }) => actual !== expected),
    );
    expect(failures).toEqual([]);
  });
});
