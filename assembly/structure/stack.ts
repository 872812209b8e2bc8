// The stack of open elements. It is a linked list because the adoption agency edits its middle.

import { Edit, Head, Refusal, TagFlag, Want } from '../layout';
import { Name } from '../names';
import { Kind } from '../terms';
import { Trait } from '../traits';
import { dropCellIfEmpty } from './cells';
import { ENTRY_SIZE, NO_ELEMENT, NO_ENTRY, OpenElement } from './entries';
import { giveBack, takeBlock } from './heap';
import { refuse } from './host';
import { isCell, keyOf, topmostAt } from './scopes';
import { buildsTree, countContent, edit, reportEarlyEnd, reportEnd, writeEnd } from './sink';
import { FREE_ENTRIES, tree } from './tree-state';

/** What an end event keeps of the head of its start. */
const IDENTITY = (-1 << Head.NameShift) | TagFlag.Foreign | TagFlag.ShadowRoot;
const BOUNDARIES = memory.data<i32>([Trait.Scope, Trait.ItemScope, Trait.Special, Trait.Html], 16);

function newElement(): OpenElement {
  if (tree.elementCount++ > tree.maxItems) refuse(Refusal.OpenElements);
  const element = changetype<OpenElement>(takeBlock(FREE_ENTRIES, ENTRY_SIZE));
  element.above = element.removed = NO_ELEMENT;
  return element;
}

function free(element: OpenElement): void {
  tree.elementCount--;
  giveBack(FREE_ENTRIES, changetype<usize>(element));
}

/** The bottom entry stands for the document, and is a boundary of every kind. */
export function resetStack(): void {
  const bottom = newElement();
  memory.fill(changetype<usize>(bottom), 0, ENTRY_SIZE);
  bottom.scopeRank = bottom.itemScopeRank = bottom.specialRank = bottom.htmlRank = bottom.rank = 1;
  bottom.traits = Trait.Html;
  tree.current = bottom;
}

function ranksOf(element: OpenElement): v128 {
  return v128.load(changetype<usize>(element));
}

// @inline
function inheritRanks(element: OpenElement, below: OpenElement, rank: i32, traits: i32): void {
  const boundaries = v128.load(BOUNDARIES);
  const isBoundary = i32x4.eq(v128.and(i32x4.splat(traits), boundaries), boundaries);
  const own = v128.and(i32x4.splat(rank), isBoundary);
  v128.store(changetype<usize>(element), i32x4.max_s(own, ranksOf(below)));
}

// @inline
export function pushElement(
  key: usize,
  traits: i32,
  head: i32,
  node: i32,
  wants: i32,
): OpenElement {
  const below = tree.current;
  if (below.above === NO_ELEMENT) below.above = newElement();
  const element = below.above;
  const namesake = topmostAt(key);
  const rank = below.rank + 1;
  inheritRanks(element, below, rank, traits);
  element.rank = rank;
  element.key = key;
  element.traits = traits;
  element.head = (head & IDENTITY) | Kind.EndTag;
  element.node = node;
  element.wants = <u16>wants;
  element.below = below;
  element.namesakeBelow = namesake;
  element.formatting = NO_ENTRY;
  namesake.namesakeAbove = element;
  store<OpenElement>(key, element);
  tree.current = element;
  tree.depth++;
  if ((wants & Want.Content) !== 0) countContent(1);
  return element;
}

export function push(key: usize, traits: i32, head: i32, node: i32, wants: i32): OpenElement {
  return pushElement(key, traits, head, node, wants);
}

/** What popping and removing have in common. */
// @inline
function leave(element: OpenElement): void {
  tree.depth--;
  tree.breaks += element.traits & Trait.BreaksText;
  if ((element.wants & Want.Content) !== 0) countContent(-1);
  element.formatting.open = NO_ELEMENT;
}

/** For an element that needs no tidying. `isOwnTag` says that the span is its end tag. */
// @inline
export function popElement(start: i32, end: i32, isOwnTag: bool): void {
  const element = tree.current;
  tree.current = element.below;
  store<OpenElement>(element.key, element.namesakeBelow);
  leave(element);
  writeEnd(element, element.head, start, end, isOwnTag);
}

/** `isOwnTag` says that the token in hand is the end tag of the current node. */
export function pop(isOwnTag: bool = false): void {
  const element = tree.current;
  popElement(tree.at, isOwnTag ? tree.token.end : tree.at, isOwnTag);
  if ((element.traits & Trait.NeedsTidying) === 0) return;
  tidyUp(element);
  endRemoved(element, isOwnTag);
}

export function popAbove(element: OpenElement): void {
  while (tree.current !== element) pop();
}

export function popThrough(element: OpenElement, isOwnTag: bool = false): void {
  popAbove(element);
  pop(isOwnTag);
}

export function generateImpliedEndTags(except: Name = Name.Unknown): void {
  while ((tree.current.traits & Trait.ImpliedEnd) !== 0 && tree.current.key !== keyOf(except))
    pop();
}

function tidyUp(element: OpenElement): void {
  if (isCell(element.key)) dropCellIfEmpty(element.key);
  else if (element.key === keyOf(Name.Option)) edit(Edit.OptionEnd, element.node, 0);
}

export function remove(element: OpenElement, isOwnTag: bool = false): void {
  if (element === tree.current) {
    pop(isOwnTag);
    return;
  }
  unlink(element);
  leave(element);
  tidyUp(element);
  reportEarlyEnd(element, isOwnTag);
  endAfter(element.above, element);
}

/** Moves a formatting element up, to just above `block`. Its events still end where they began. */
export function moveAbove(element: OpenElement, block: OpenElement): void {
  let namesakeBelow = element.namesakeBelow;
  let namesakeAbove = nextNamesake(element);
  const remnant = newElement();
  memory.copy(changetype<usize>(remnant), changetype<usize>(element), ENTRY_SIZE);
  remnant.head |= TagFlag.Late;
  element.removed = NO_ELEMENT;
  element.head |= TagFlag.Early;
  unlink(element);
  endAfter(element.above, remnant);
  while (namesakeAbove !== NO_ELEMENT && namesakeAbove.rank < block.rank) {
    namesakeBelow = namesakeAbove;
    namesakeAbove = nextNamesake(namesakeAbove);
  }
  joinNamesakes(element.key, namesakeBelow, element);
  joinNamesakes(element.key, element, namesakeAbove);
  element.below = block;
  element.above = block.above;
  block.above.below = element;
  block.above = element;
  element.rank = block.rank;
  inheritRanks(element, block, block.rank, element.traits);
  if (tree.current === block) tree.current = element;
}

function nextNamesake(element: OpenElement): OpenElement {
  return topmostAt(element.key) === element ? NO_ELEMENT : element.namesakeAbove;
}

function joinNamesakes(key: usize, below: OpenElement, above: OpenElement): void {
  below.namesakeAbove = above;
  if (above === NO_ELEMENT) store<OpenElement>(key, below);
  else above.namesakeBelow = below;
}

/** Takes out an element that is not the current node. It keeps its own links. */
function unlink(element: OpenElement): void {
  element.below.above = element.above;
  element.above.below = element.below;
  joinNamesakes(element.key, element.namesakeBelow, nextNamesake(element));
  // Ranks are refreshed only as far as the removal has an effect.
  for (let entry = element.below; entry !== tree.current;) {
    entry = entry.above;
    const before = ranksOf(entry);
    inheritRanks(entry, entry.below, entry.rank, entry.traits);
    if (!v128.any_true(v128.xor(before, ranksOf(entry)))) return;
  }
}

/** Puts off the end event of `removed`, and those that wait for it, until `inner` has had its own. */
function endAfter(inner: OpenElement, removed: OpenElement): void {
  const waiting = removed.removed;
  // An element that was moved or opened again has had no start event there.
  if (buildsTree() || (removed.head & TagFlag.Early) !== 0) {
    free(removed);
  } else {
    removed.below = removed;
    inner.removed = joinRings(inner.removed, removed);
  }
  inner.removed = joinRings(inner.removed, waiting);
  inner.traits |= Trait.NeedsTidying;
}

function joinRings(first: OpenElement, second: OpenElement): OpenElement {
  if (second === NO_ELEMENT) return first;
  if (first === NO_ELEMENT) return second;
  const start = first.below;
  first.below = second.below;
  second.below = start;
  return second;
}

function endRemoved(element: OpenElement, isOwnTag: bool): void {
  const last = element.removed;
  if (last === NO_ELEMENT) return;
  element.removed = NO_ELEMENT;
  // They end after the tag that closed the element inside them.
  if (isOwnTag) tree.at = tree.token.end;
  for (let next = last.below, ended = NO_ELEMENT; ended !== last;) {
    ended = next;
    next = ended.below;
    reportEnd(ended, ended.head, false);
    free(ended);
  }
}
