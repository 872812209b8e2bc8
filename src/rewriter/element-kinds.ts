// The kinds of element that edits must take care around.

import { TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import { TRAITS } from '../kernel/element-traits.js';
import { hasFlag, nameOf } from '../kernel/records.js';

/** Inside these, the formatting elements of the outside are not copied. */
export const MARKERS = [
  Name.Td,
  Name.Th,
  Name.Caption,
  Name.Applet,
  Name.Marquee,
  Name.Object,
  Name.Template,
];

export function isOutermost(head: number): boolean {
  const name = nameOf(head);
  return (
    (name === Name.Html || name === Name.Head || name === Name.Body) &&
    !hasFlag(head, TagFlag.Foreign)
  );
}

export function isFormatting(head: number): boolean {
  return (TRAITS[nameOf(head)] & Trait.Formatting) !== 0 && !hasFlag(head, TagFlag.Foreign);
}

const IS_MARKER = Array.from(TRAITS, (_, name) => MARKERS.includes(name));

export function isMarker(head: number): boolean {
  return IS_MARKER[nameOf(head)] && !hasFlag(head, TagFlag.Foreign);
}

export function endsScope(head: number): boolean {
  if (hasFlag(head, TagFlag.Foreign)) return hasFlag(head, TagFlag.HoldsHtml);
  return (TRAITS[nameOf(head)] & Trait.Scope) !== 0;
}

/** Whether a browser may ignore a tag inside the element that it would heed without it. */
export function shieldsFromTags(head: number): boolean {
  return (
    ((TRAITS[nameOf(head)] & Trait.Special) !== 0 || hasFlag(head, TagFlag.Foreign)) &&
    !isOutermost(head)
  );
}
