import { isDeepStrictEqual } from 'node:util';
import { tokenize } from 'taglex';
import { expect, test } from 'vitest';
import { consumedTokens } from '../support/consumed-tokens.js';
import { outsidePath } from '../support/outside-data.js';
import { readTreeCases } from '../support/tree-html5lib.js';

const suite = outsidePath('TAGLEX_HTML5LIB');

test.skipIf(!suite)('of the 1,792 tree cases, tokenize differs from parse on three', () => {
  const differing = readTreeCases(suite).filter(({ html, runs }) =>
    runs.some(
      (options) => !isDeepStrictEqual(tokenize(html, options), consumedTokens(html, options)),
    ),
  );
  expect(differing.map(({ html }) => html)).toEqual([
    '<!doctype html><frameset><plaintext></plaintext>',
    '<!doctype html><frameset></frameset><plaintext></plaintext>',
    '<!doctype html><frameset></frameset></html><plaintext></plaintext>',
  ]);
});
