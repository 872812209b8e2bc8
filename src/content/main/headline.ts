// A page may have several `h1`, of which one is often its logo. The headline is the one that its title repeats.

import { Name } from '../../../assembly/names.js';
import { textContentOf } from '../../page/text.js';
import { Box } from '../boxes.js';
import type { Outline } from '../outline.js';
import type { Part } from './parts.js';

const LONGEST = 300;
const MOST_HEADINGS = 40;

function lettersOf(text: string): string {
  return text
    .slice(0, 2 * LONGEST)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

export function findHeadline(outline: Outline, parts: Part[]): Part | undefined {
  const { tree } = outline;
  const title = tree.nodes.find(Name.Title, 1, tree.count);
  const titleLetters = title < tree.count ? lettersOf(textContentOf(tree, title)) : '';
  const headings = parts.filter(
    ({ name, length }) => name >= Name.H1 && name <= Name.H3 && length < LONGEST,
  );
  let best: Part | undefined;
  let bestScore = 0;
  for (const heading of headings.slice(0, MOST_HEADINGS)) {
    const letters = lettersOf(textOf(outline, heading));
    const isFirstLevel = heading.name === Name.H1;
    const isInTitle =
      titleLetters.includes(letters) && (isFirstLevel || 3 * letters.length > titleLetters.length);
    // A logo links to the home page, and the site's name ends the title.
    const weight =
      (isInTitle ? (titleLetters.startsWith(letters) ? 4 : 2) : 0) + Number(isFirstLevel);
    const score = (weight * Math.min(letters.length, 40)) / (heading.hasLinkedHeading ? 2 : 1);
    if (score > bestScore) [best, bestScore] = [heading, score];
  }
  return best;
}

function textOf(outline: Outline, { start, end }: Part): string {
  let text = '';
  for (let item = start; item < end; item++)
    if (outline.box(item) === Box.Text) text += outline.tree.text(outline.node(item));
  return text;
}
