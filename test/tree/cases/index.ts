// The project's own cases of tree construction. Each is `[html, tree, options?]`, with the tree as
// notation.ts writes it. The options are:
//   context, scripting  As for `parseFragment`. Without `scripting`, the case holds for both values.
//   each                Names, each of which takes the place of `%` in turn.
//   oracle              Who confirms the tree where Chromium departs from the Standard: 'parse5', or
//                       'standard' where parse5 does too and the tree was worked out from the text.

import { BODY } from './body.js';
import { CHARACTERS } from './characters.js';
import { DOCUMENT } from './document.js';
import { FOREIGN } from './foreign.js';
import { FORMATTING } from './formatting.js';
import { FRAGMENTS } from './fragments.js';
import { TABLES } from './tables.js';

const GROUPS = [DOCUMENT, BODY, FORMATTING, TABLES, FOREIGN, CHARACTERS, FRAGMENTS];

function expand(group, [html, tree, { each = '%', context, scripting, oracle = 'chromium' } = {}]) {
  const names = typeof each === 'string' ? each.split(' ') : each;
  return names.flatMap((name) =>
    (scripting === undefined ? [false, true] : [scripting]).map((scripting) => ({
      group,
      html: html.replaceAll('%', name),
      tree: tree.replaceAll('%', name),
      options: { context: context?.replace('%', name), scripting },
      oracle,
    })),
  );
}

/** Each is `{ group, html, tree, options: { context, scripting }, oracle }`. */
export const TREE_CASES = GROUPS.flatMap(Object.entries).flatMap(([group, cases]) =>
  cases.flatMap((each) => expand(group, each)),
);
