// The list of active formatting elements. A marker is not an entry: each entry records how many
// markers come before it. Entries of one name form a chain, so no search walks the list.

import { recordAt, Token } from '../core/records';
import { Area, Limit, Refusal } from '../layout';
import { mix } from '../lookup/fingerprint';
import { Name } from '../names';
import { dropCellIfEmpty, requireCell } from './cells';
import { ENTRY_SIZE, FormattingEntry, NO_ENTRY, OpenElement } from './entries';
import { giveBack, takeBlock } from './heap';
import { fingerprintAttributes, refuse } from './host';
import { FREE_ENTRIES, tree } from './tree-state';

const LAST_BY_NAME = Area.Chains + (2 * Limit.Names - Name.A) * 4;

function lastNamed(name: i32): FormattingEntry {
  return load<FormattingEntry>(name << 2, LAST_BY_NAME);
}

function isAfterMarker(entry: FormattingEntry): bool {
  return entry.markers === tree.markers;
}

/** The entry's block, counted from the start of the heap: low, and unique while it is listed. */
export function slotOf(entry: FormattingEntry): i32 {
  return <i32>((changetype<usize>(entry) - Area.Heap) / ENTRY_SIZE);
}

export function pushMarker(): void {
  tree.markers++;
}

export function clearToLastMarker(): void {
  while (isAfterMarker(tree.lastFormatting)) removeEntry(tree.lastFormatting);
  tree.markers = max(tree.markers - 1, 1);
}

/** The last entry of this name after the last marker. */
export function findEntry(name: i32): FormattingEntry {
  const entry = lastNamed(name);
  return select<FormattingEntry>(entry, NO_ENTRY, isAfterMarker(entry));
}

// @inline
export function waitsToReopen(entry: FormattingEntry): bool {
  return ((entry.markers ^ tree.markers) | changetype<i32>(entry.open)) === 0;
}

export function bind(entry: FormattingEntry, element: OpenElement): void {
  entry.open = element;
  element.formatting = entry;
}

/** Lists the element that the tag has just opened. */
export function pushEntry(tag: Token, name: i32): FormattingEntry {
  const element = tree.current;
  if (tree.formattingCount++ === tree.maxItems) refuse(Refusal.OpenElements);
  const entry = changetype<FormattingEntry>(takeBlock(FREE_ENTRIES, ENTRY_SIZE));
  const namesake = lastNamed(name);
  const hasAttributes = tag.to > tag.from || tag.start < 0;
  entry.signature = 0;
  entry.tag = select<usize>(changetype<usize>(tag), 0, hasAttributes);
  tree.unsignedCount += i32(hasAttributes);
  entry.name = name;
  entry.length = tag.end - tag.start;
  entry.markers = tree.markers;
  entry.original = element.node;
  entry.group = 0;
  bind(entry, element);
  entry.next = entry.nextNamesake = NO_ENTRY;
  entry.previous = tree.lastFormatting;
  entry.previous.next = entry;
  tree.lastFormatting = entry;
  entry.previousNamesake = namesake;
  namesake.nextNamesake = entry;
  store<FormattingEntry>(name << 2, entry, LAST_BY_NAME);
  if (isAfterMarker(namesake)) limitAlike(entry);
  return entry;
}

export function removeEntry(entry: FormattingEntry): void {
  const previous = entry.previousNamesake;
  const next = entry.nextNamesake;
  join(entry.previous, entry.next);
  previous.nextNamesake = next;
  if (next !== NO_ENTRY) next.previousNamesake = previous;
  else store<FormattingEntry>(entry.name << 2, previous, LAST_BY_NAME);
  entry.open.formatting = NO_ENTRY;
  if (entry.group !== 0) leaveGroup(entry);
  tree.unsignedCount -= i32(entry.tag !== 0);
  tree.formattingCount--;
  giveBack(FREE_ENTRIES, changetype<usize>(entry));
}

/** `entry` is the last of its name and only moves later, so its chain stays in order. */
export function moveEntryAfter(entry: FormattingEntry, bookmark: FormattingEntry): void {
  join(entry.previous, entry.next);
  join(entry, bookmark.next);
  join(bookmark, entry);
}

// @inline
function join(previous: FormattingEntry, next: FormattingEntry): void {
  previous.next = next;
  if (next !== NO_ENTRY) next.previous = previous;
  else tree.lastFormatting = previous;
}

/** At the end of a batch, which is the last chance to read the attributes of its tags. */
export function signEntries(): void {
  for (let entry = tree.lastFormatting; tree.unsignedCount > 0; entry = entry.previous) sign(entry);
}

function sign(entry: FormattingEntry): void {
  if (entry.tag === 0) return;
  entry.signature = <u64>fingerprintAttributes(recordAt(entry.tag));
  entry.tag = 0;
  tree.unsignedCount--;
}

/**
 * The Noah's Ark clause: at most three entries after the last marker may be alike. Once a name has
 * four, this files those that are in no group yet, which are always the latest, oldest first.
 */
function limitAlike(newest: FormattingEntry): void {
  const third = newest.previousNamesake.previousNamesake;
  if (!isAfterMarker(third) || !isAfterMarker(third.previousNamesake)) return;
  let entry = newest;
  while (isAfterMarker(entry.previousNamesake) && entry.previousNamesake.group === 0) {
    entry = entry.previousNamesake;
  }
  for (; entry !== NO_ENTRY; entry = entry.nextNamesake) joinGroup(entry);
}

function joinGroup(entry: FormattingEntry): void {
  sign(entry);
  const group = requireCell(mix(mix(mix(0, entry.name), entry.markers), entry.signature));
  const second = load<FormattingEntry>(group);
  entry.group = group;
  entry.previousAlike = second;
  store<FormattingEntry>(group, entry);
  if (second === NO_ENTRY || second.previousAlike === NO_ENTRY) return;
  const fourth = second.previousAlike.previousAlike;
  if (fourth !== NO_ENTRY) removeEntry(fourth);
}

function leaveGroup(entry: FormattingEntry): void {
  let link = entry.group;
  while (load<FormattingEntry>(link) !== entry) {
    link = load<usize>(link) + offsetof<FormattingEntry>('previousAlike');
  }
  store<FormattingEntry>(link, entry.previousAlike);
  dropCellIfEmpty(entry.group);
}
