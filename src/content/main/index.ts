// Narrows an outline to a page's main content, in four steps: measure the text of each box, mark the
// furniture, go down to the box that holds nearly all the remaining prose, and tidy that.

import { Scratch } from '../../scratch.js';
import type { Outline } from '../outline.js';
import { findHeadline } from './headline.js';
import { measure } from './parts.js';
import { Roles } from './roles.js';
import { Selection } from './selection.js';
import { findStory } from './story.js';
import { weigh } from './weights.js';

/** With less prose than this, a page has no main content. */
const LEAST_PROSE = 100;

const scratch = new Scratch();

/** It changes nothing where it finds none. */
export function keepMainContent(outline: Outline): void {
  const roles = new Roles(outline.tree);
  const parts = measure(outline);
  const root = parts.at(-1);
  if (root === undefined) return;
  const headline = findHeadline(outline, parts);
  weigh(parts, headline, roles);
  if (root.worth + root.technicalWorth < LEAST_PROSE) return;
  const isDropped = scratch.take(outline.length);
  new Selection(isDropped, roles).keep(root, findStory(root, headline, roles), headline);
  outline.remove(isDropped);
}
