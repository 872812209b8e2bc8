// Which items of an outline stay: the headline, the lead, and the story less its furniture.

import { Name } from '../../../assembly/names.js';
import { nameSet } from '../boxes.js';
import { type Part, Role } from './parts.js';
import type { Roles } from './roles.js';

/** The links and the short lines in such a box stay if it does. */
const IS_ONE_PIECE = nameSet('blockquote dl ol table ul');
const IS_PART_OF_TABLE = nameSet('caption td th tr');
const LINK_LIST_SHARE = 0.7;
/** A block as short as this may announce the next, as "Related stories" does. */
const LONGEST_LABEL = 40;
/** Between the headline and the story, less than this is a byline or a kicker. */
const SHORTEST_LEAD = 80;
const SHORTEST_SUBHEADING = 60;

export class Selection {
  /** By item. */
  private readonly isDropped: Int32Array;
  private readonly roles: Roles;

  /** It sets the word of each item to 1 if the item goes, and else to 0. */
  constructor(isDropped: Int32Array, roles: Roles) {
    this.roles = roles;
    this.isDropped = isDropped;
  }

  keep(root: Part, story: Part, headline: Part | undefined): void {
    this.set(root, 0);
    this.isDropped.fill(1, 1, root.end).fill(0, story.start + 1, story.end);
    // In a manual or an index, lists of links are content.
    this.tidy(story, story.technicalWorth === 0 && story.linked < story.worth);
    if (headline === undefined || headline.start > story.end) return;
    if (headline.end < story.start) {
      let top = headline;
      while (!top.holds(story)) top = top.parent as Part;
      this.keepLead(top, headline, story);
    }
    this.set(headline, 0);
  }

  private set({ start, end }: Part, isDropped: number): void {
    this.isDropped.fill(isDropped, start, end + 1);
  }

  private keepLead(parent: Part, headline: Part, story: Part): void {
    for (const part of parent.children) {
      const isBetween = part.end >= headline.end && part.start < story.start;
      if (!isBetween || this.roles.of(part) >= Role.Furniture || part.name === Name.Figure)
        continue;
      const isLead = part.isHeading
        ? part.linked === 0 && part.length > SHORTEST_SUBHEADING
        : part.ownProse > SHORTEST_LEAD;
      if (isLead && !IS_PART_OF_TABLE[part.name] && !part.holds(story) && !part.holds(headline))
        this.set(part, 0);
      else this.keepLead(part, headline, story);
    }
  }

  /** Returns whether anything is left of the part. */
  private tidy(parent: Part, dropsLinks: boolean): boolean {
    let left = parent.length;
    // Backwards, since a label goes if all that it announced has gone.
    let isNextGone = false;
    let announcesSomething = false;
    for (const part of parent.children.toReversed()) {
      const isOut: boolean =
        isFurniture(part, this.roles.of(part), parent) ||
        (dropsLinks && isLinkList(part)) ||
        (isNextGone && !announcesSomething && isLabel(part));
      if (isOut) this.set(part, 1);
      const isData = part.name === Name.Table && part.technical > 0;
      const isKept: boolean =
        !isOut && (isData || this.tidy(part, dropsLinks && !IS_ONE_PIECE[part.name]));
      if (isKept) announcesSomething = !part.isHeading;
      else left -= part.length;
      isNextGone = !isKept && (isNextGone || part.isBlock);
    }
    return left > 0;
  }
}

function isFurniture(part: Part, role: Role, parent: Part): boolean {
  if (role < Role.Furniture) return false;
  // A word of a sentence stays, as in `<p>It opens on <span class="date">Monday</span>, and …`.
  if (!part.isBlock)
    return parent.ownProse === 0 || (parent.name !== Name.P && 2 * part.length < parent.length);
  const isExample = role === Role.Furniture && part.technical > 0 && 8 * part.linked < part.length;
  return !isExample;
}

function isLinkList({ isBlock, technical, worth, linked, length }: Part): boolean {
  return isBlock && technical === 0 && worth === 0 && linked > LINK_LIST_SHARE * length;
}

function isLabel({ isHeading, isBlock, length, technical, name }: Part): boolean {
  return (
    isHeading ||
    (isBlock &&
      length < LONGEST_LABEL &&
      technical === 0 &&
      name !== Name.Li &&
      !IS_PART_OF_TABLE[name])
  );
}
