import { describe, expect, test } from 'vitest';
import { dump } from '../support/tree-dump.js';
import { parseEither } from '../support/tree-html5lib.js';
import { TREE_CASES } from './cases/index.js';
import { notate } from './cases/notation.js';

const GROUPS = [...new Set(TREE_CASES.map(({ group }) => group))];

describe.each([
  ['strings', (html) => html],
  ['bytes', (html) => Buffer.from(html)],
])('the rules of tree construction, on %s', (_, toInput) => {
  test.each(GROUPS)('%s', (name) => {
    for (const { html, tree, options } of TREE_CASES.filter(({ group }) => group === name)) {
      const built = notate(dump(parseEither(toInput(html), options)), options);
      expect.soft(built, JSON.stringify({ html, ...options })).toBe(tree);
    }
  });
});

test('an element below 512 open ones becomes a sibling, as in Chromium', () => {
  const options = { scripting: false };
  const built = notate(dump(parseEither(`${'<div>'.repeat(510)}<p><i>a`, options)), options);
  expect(built).toBe(`${'div('.repeat(510)}p i("a")${')'.repeat(510)}`);
});
