// The adoption agency algorithm, which untangles misnested formatting elements.

import type { Name } from '../../assembly/names.js';
import type { FormattingEntry } from './active-formatting.js';
import type { Builder } from './builder.js';
import type { OpenElement } from './open-elements.js';
import { Trait } from './traits.js';

const OUTER_TURNS = 8;
/** Of the formatting elements between the subject and the furthest block, those that stay open. */
const INNER_TURNS = 3;

/** "Any other end tag" in the body. */
export function closeUnlessBehindSpecial({ stack }: Builder, key: number): void {
  if (stack.rankOf(key) >= stack.current.specialRank) stack.popThrough(key);
}

export function runAdoptionAgency(builder: Builder, name: Name): void {
  const { stack, formatting } = builder;
  if (stack.current.key === name && stack.current.formatting === undefined) {
    stack.pop();
    return;
  }
  for (let turn = 0; turn < OUTER_TURNS; turn++) {
    const entry = formatting.find(name);
    if (entry === undefined) {
      closeUnlessBehindSpecial(builder, name);
      return;
    }
    const subject = entry.open;
    if (subject !== undefined) {
      if (subject.rank < stack.current.scopeRank) return;
      if (subject.rank < stack.current.specialRank) {
        adopt(builder, entry, subject);
        continue;
      }
      while (entry.open !== undefined) stack.pop();
    }
    formatting.remove(entry);
    return;
  }
}

/** One turn of the outer loop, when a special element is open above the subject. */
function adopt(builder: Builder, entry: FormattingEntry, subject: OpenElement): void {
  const { stack, formatting, lists } = builder;
  let block = subject;
  while ((block.traits & Trait.Special) === 0 && block.above !== undefined) block = block.above;
  let bookmark: FormattingEntry | undefined;
  let last = block.element;
  for (let node = block.below, turn = 1; node !== subject; node = node.below, turn++) {
    if (turn > INNER_TURNS && node.formatting !== undefined) formatting.remove(node.formatting);
    if (node.formatting === undefined) {
      stack.remove(node);
      continue;
    }
    bookmark ??= node.formatting;
    replaceWithCopy(builder, node.formatting, node);
    lists.detach(last);
    lists.append(node.element, last);
    last = node.element;
  }
  lists.detach(last);
  builder.insertInto(subject.below, last);
  replaceWithCopy(builder, entry, subject);
  lists.moveChildren(block.element, subject.element);
  lists.append(block.element, subject.element);
  if (bookmark !== undefined) formatting.moveAfter(entry, bookmark);
  stack.moveAbove(subject, block);
}

function replaceWithCopy({ copier }: Builder, entry: FormattingEntry, open: OpenElement): void {
  entry.element = open.element = open.container = copier.copyElement(open.element);
}
