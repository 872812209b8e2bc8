// Settles which parts are furniture, and what each is worth without it.

import { Name } from '../../../assembly/names.js';
import { IS_PREFORMATTED } from '../box-rules.js';
import { type Part, Role } from './parts.js';
import type { Roles } from './roles.js';

/** Furniture with this share of the page's prose is a wrapper that happens to have such a word. */
const WRAPPER_SHARE = 0.5;
/** Less is enough if it holds the headline. */
const HEADED_WRAPPER_SHARE = 0.2;
/** With less prose than this beside its comments, a page is a thread of them. */
const SHORTEST_STORY = 200;
/** What comes before the headline is seldom the story. */
const WEIGHT_BEFORE_HEADLINE = 0.5;
const LONGEST_TEASER = 600;
/** So many boxes with a linked heading, and with this share of the prose, are what the page is for. */
const FEWEST_ENTRIES = 4;
const ENTRIES_SHARE = 0.6;

export function weigh(parts: Part[], headline: Part | undefined, roles: Roles): void {
  const root = parts[parts.length - 1];
  const weighty = parts.filter((part) => part.prose + part.technical > 0);
  root.role = Role.None;
  for (const part of weighty) roles.of(part);
  const prose = root.prose - proseOfComments(root, headline);
  markTeasers(root, headline, prose);
  const main =
    parts.find((part) => part.holds(headline) && roles.of(part) === Role.Content) ?? root;
  for (const part of weighty) {
    const isBefore = headline !== undefined && part.end < headline.start;
    part.worth += part.ownProse * (isBefore ? WEIGHT_BEFORE_HEADLINE : 1);
    if (IS_PREFORMATTED[part.name] || part.name === Name.Th) part.technicalWorth = part.technical;
    if (roles.of(part) >= Role.Furniture) {
      const isWrapper = part.holds(headline)
        ? part.worth > HEADED_WRAPPER_SHARE * prose
        : part.role === Role.Furniture && part.worth > WRAPPER_SHARE * prose && main.holds(part);
      if (!isWrapper && (part.role !== Role.Comments || prose >= SHORTEST_STORY)) continue;
      part.role = Role.None;
    }
    if (part.parent === undefined) continue;
    part.parent.worth += part.worth;
    part.parent.technicalWorth += part.technicalWorth;
  }
}

function proseOfComments(part: Part, headline: Part | undefined): number {
  if (part.role === Role.Comments && !part.holds(headline)) return part.prose;
  return part.children.reduce(
    (sum, child) => (child.prose > 0 ? sum + proseOfComments(child, headline) : sum),
    0,
  );
}

/**
 * A teaser is a heading that links elsewhere, and a few lines about it. Where such boxes make up
 * the page, they are the posts of a thread or the entries of a list.
 */
function markTeasers(parent: Part, headline: Part | undefined, pageProse: number): void {
  const boxes = parent.children.filter((part) => part.hasLinkedHeading && part.prose > 0);
  const prose = boxes.reduce((sum, part) => (part.holds(headline) ? sum : sum + part.prose), 0);
  if (boxes.length >= FEWEST_ENTRIES && prose > ENTRIES_SHARE * pageProse) return;
  for (const part of boxes) {
    const isTeaser =
      part.role === Role.None &&
      part.length < LONGEST_TEASER &&
      part.technical === 0 &&
      !part.holds(headline);
    if (isTeaser) part.role = Role.Furniture;
    else markTeasers(part, headline, pageProse);
  }
}
