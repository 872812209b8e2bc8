// Confirms the expected trees of the project's own cases. taglex takes no part.

import { expect, test } from 'vitest';
import { TREE_CASES } from '../tree/cases/index.js';
import { treeInParse5, treesInChromium } from '../tree/cases/oracles.js';

const labelOf = ({ html, options }) => JSON.stringify({ html, ...options });

test('Chromium builds the tree of each case that names no other oracle', async () => {
  const cases = TREE_CASES.filter(({ oracle }) => oracle === 'chromium');
  const trees = await treesInChromium(cases);
  for (const [index, each] of cases.entries()) {
    expect.soft(trees[index], labelOf(each)).toBe(each.tree);
  }
});

test('parse5 builds the tree of each case that names it', () => {
  for (const each of TREE_CASES.filter(({ oracle }) => oracle === 'parse5')) {
    expect.soft(treeInParse5(each), labelOf(each)).toBe(each.tree);
  }
});
