// Goes down from the root to the smallest box that holds the page's own content.

import { Name } from '../../../assembly/names.js';
import { nameSet } from '../boxes.js';
import { type Part, Role } from './parts.js';
import type { Roles } from './roles.js';

/** A box stands for its parent if it has this share of the parent's worth. */
const STORY_SHARE = 0.8;
/** Less is enough if it says that it is the content. */
const CLAIMED_SHARE = 0.5;
/** A sibling that looks the same, and has this much prose, is a further chapter or post. */
const SHORTEST_SEQUEL = 100;
/** However long one of these is, it is only a piece of a text. */
const IS_PIECE = nameSet('blockquote dl figure h1 h2 h3 h4 h5 h6 ol p pre ul');

export function findStory(part: Part, headline: Part | undefined, roles: Roles): Part {
  const kept = part.children.filter(
    (child) => child.worth + child.technicalWorth > 0 && roles.of(child) < Role.Furniture,
  );
  if (kept.length === 0) return part;
  const best = kept.reduce((one, other) => (one.worth >= other.worth ? one : other));
  const isClaimed = best.role === Role.Content;
  if (IS_PIECE[best.name] || best.worth < (isClaimed ? CLAIMED_SHARE : STORY_SHARE) * part.worth)
    return part;
  // No code or table is left behind, and in a manual neither is what stands between them and the headline.
  if (best.technicalWorth < part.technicalWorth) return part;
  if (!isClaimed && best.technicalWorth > 0 && part.holds(headline) && !best.holds(headline))
    return part;
  const look = roles.lookOf(best);
  const goesOnBeside = kept.some(
    (other) =>
      other !== best &&
      ((other.name === Name.P && other.worth > 0 && !isClaimed) ||
        (other.worth > SHORTEST_SEQUEL &&
          look !== undefined &&
          other.name === best.name &&
          roles.lookOf(other) === look)),
  );
  return goesOnBeside ? part : findStory(best, headline, roles);
}
