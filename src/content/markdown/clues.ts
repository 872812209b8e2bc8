// Which elements Markdown takes a closer look at. Any other is written as its name says.

import { Name } from '../../../assembly/names.js';
import type { Clue } from '../../kernel/jobs.js';
import type { FlatTree } from '../../structure/flat-tree.js';

/** Formulas, line numbers, and MediaWiki's link for editing. */
const IN_CLASS = ['math', 'atex', 'ln', 'line', 'mw-editsection'];
const IN_STYLE = ['font-w', 'font-st', 'line-through', 'user-select'];

export const MARKDOWN_CLUES: readonly Clue[] = [
  ...IN_CLASS.map((text) => ({ attribute: Name.Class, text })),
  ...IN_STYLE.map((text) => ({ attribute: Name.Style, text })),
];

const [CLASS_CLUE, STYLE_CLUE] = [IN_CLASS, IN_STYLE].map(
  (texts) => new RegExp(texts.join('|'), 'i'),
);

/** The kernel rules out most elements, but none of a page that is already parsed. */
export function isMarked(tree: FlatTree, element: number): boolean {
  return (
    !tree.isPlain(element) &&
    (CLASS_CLUE.test(tree.attribute(element, Name.Class) ?? '') ||
      STYLE_CLUE.test(tree.attribute(element, Name.Style) ?? ''))
  );
}
