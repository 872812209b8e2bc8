// The adoption agency algorithm, which untangles misnested formatting elements.

import { Edit, TagFlag } from '../layout';
import { Trait } from '../traits';
import { FormattingEntry, NO_ELEMENT, NO_ENTRY, OpenElement } from './entries';
import { findEntry, moveEntryAfter, removeEntry, slotOf } from './formatting';
import { fosterParent, fosters } from './insertion';
import { isCurrent, isInScope, topmost } from './scopes';
import { buildsTree, edit, lastNode, reportCopy, reportEnd, reportForgotten } from './sink';
import { moveAbove, pop, popThrough, remove } from './stack';
import { tree } from './tree-state';

export const OUTER_TURNS = 8;
/** Of the formatting elements between the subject and the furthest block, those that stay open. */
const INNER_TURNS = 3;

/** "Any other end tag" in the body. */
export function closeUnlessBehindSpecial(element: OpenElement, isOwnTag: bool): void {
  if (element.rank >= tree.current.specialRank) popThrough(element, isOwnTag);
}

/** Returns whether it left a copy of the element in the list, having run out of turns. */
export function runAdoptionAgency(name: i32, isEndTag: bool): bool {
  if (isCurrent(name) && tree.current.formatting === NO_ENTRY) {
    pop(isEndTag);
    return false;
  }
  for (let turn = 0; turn < OUTER_TURNS; turn++) {
    const entry = findEntry(name);
    if (entry === NO_ENTRY) {
      closeUnlessBehindSpecial(topmost(name), isEndTag);
      return false;
    }
    const subject = entry.open;
    if (subject !== NO_ELEMENT) {
      if (!isInScope(subject)) return false;
      if (subject.rank < tree.current.specialRank) {
        adopt(entry, subject, isEndTag);
        continue;
      }
      popThrough(subject, isEndTag);
    }
    if (subject === NO_ELEMENT || !isEndTag) {
      reportForgotten(name, isEndTag ? tree.token.end : tree.at, slotOf(entry));
    }
    removeEntry(entry);
    return false;
  }
  return true;
}

/** One turn of the outer loop, when a special element is open above the subject. */
function adopt(entry: FormattingEntry, subject: OpenElement, isEndTag: bool): void {
  let block = subject;
  while ((block.traits & Trait.Special) === 0) block = block.above;
  let bookmark = NO_ENTRY;
  let last = block.node;
  for (let next = block.below, turn = 1; next !== subject; turn++) {
    const element = next;
    next = element.below;
    if (turn > INNER_TURNS && element.formatting !== NO_ENTRY) removeEntry(element.formatting);
    if (element.formatting === NO_ENTRY) {
      remove(element);
      continue;
    }
    if (bookmark === NO_ENTRY) bookmark = element.formatting;
    replaceWithCopy(element, false);
    edit(Edit.Append, last, element.node);
    last = element.node;
  }
  if (fosters(subject.below)) fosterParent(last);
  else edit(Edit.Append, last, subject.below.node);
  replaceWithCopy(subject, isEndTag);
  edit(Edit.Wrap, subject.node, block.node);
  if (bookmark !== NO_ENTRY) moveEntryAfter(entry, bookmark);
  moveAbove(subject, block);
}

/** In events the element simply goes on. */
function replaceWithCopy(element: OpenElement, isOwnTag: bool): void {
  if (!buildsTree()) return;
  reportEnd(element, element.head, isOwnTag);
  const copy = reportCopy(element.formatting);
  copy.head |= TagFlag.Adopting;
  element.node = lastNode();
  edit(Edit.Remove, element.node, 0);
}
