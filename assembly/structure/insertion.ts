// The Standard's "creating and inserting nodes".

import { kindOf, nameOf, Token } from '../core/records';
import { state } from '../core/state';
import { Edit, Head, Limit, Skip, TagFlag, Want } from '../layout';
import { HAS_HYPHEN } from '../lookup/fingerprint';
import { traitsOf, wantsOf } from '../lookup/traits';
import { Name } from '../names';
import { setTextMode, textModeOf } from '../scan/raw-text';
import { Kind } from '../terms';
import { Trait } from '../traits';
import { skipText } from './characters';
import { NO_ENTRY, OpenElement } from './entries';
import { bind, pushEntry, slotOf, waitsToReopen } from './formatting';
import { isCell, keyOf, keyOfTag, topmostOf } from './scopes';
import {
  buildsTree,
  edit,
  isWanted,
  lastNode,
  reportCopy,
  reportImplied,
  reportToken,
  skipNode,
  startTagHead,
  writeText,
  writeTokenNode,
} from './sink';
import { push, pushElement } from './stack';
import { Mode, switchTo, tree } from './tree-state';

export function fosters(target: OpenElement): bool {
  return tree.isFostering && (target.traits & Trait.Fosters) !== 0;
}

export function fosterParent(node: i32): void {
  const holder = topmostOf(Name.Table, Name.Template, Name.Html);
  if (holder.key === keyOf(Name.Table)) edit(Edit.Foster, node, holder.node, holder.below.node);
  else edit(Edit.Append, node, holder.node);
}

/** Moves the last node if its place is not at the end of the current one. */
function place(maxDepth: i32): void {
  if (!buildsTree()) return;
  if (fosters(tree.current)) fosterParent(lastNode());
  else if (tree.depth > maxDepth) edit(Edit.Flatten, lastNode(), tree.current.node);
}

/** As in Chromium, a node that will stay empty may lie one level deeper than the others. */
export function placeEmpty(): void {
  place(Limit.Depth + 1);
}

/** The end of an element is wanted only if its start was. */
// @inline
function wantsWhileOpen(wants: i32): i32 {
  if (!isWanted(wants)) return wants & ~Want.End;
  return (wants & Want.EndInside) !== 0 && state.openContent !== 0 ? wants | Want.End : wants;
}

/** Inserts the element of a tag, and opens it unless its traits say that it is void. */
// @inline
export function insertTag(tag: Token, head: i32, key: usize, traits: i32, mayMove: bool): Token {
  const wants = wantsOf(nameOf(head));
  const isVoid = i32((traits & Trait.Void) !== 0);
  const node = tree.nodeCount;
  tree.breaks += traits & Trait.BreaksText;
  const record = isWanted(wants)
    ? writeTokenNode(tag, head + isVoid * (Kind.SelfClosingTag - Kind.StartTag))
    : skipNode();
  if (mayMove && (tree.isFostering || tree.depth > Limit.Depth)) place(Limit.Depth + isVoid);
  if (isVoid === 0) pushElement(key, traits, head, node, wantsWhileOpen(wants));
  return record;
}

export function insertWith(head: i32, key: usize, traits: i32): Token {
  return insertTag(tree.token, head, key, traits, true);
}

/** For the formatting element that has just been opened. */
export function listFormatting(tag: Token, record: Token, name: i32): void {
  record.nameLength = slotOf(pushEntry(tag, name));
}

export function insertElement(name: i32): void {
  let traits = traitsOf(name);
  let key = keyOf(name);
  if (name === Name.Unknown) {
    if ((tree.token.fingerprint & HAS_HYPHEN) !== 0) traits |= Trait.HostsShadow;
    key = keyOfTag(false, true);
  }
  const record = insertWith(startTagHead(name), key, traits);
  if ((traits & Trait.Formatting) !== 0) listFormatting(tree.token, record, name);
}

/** For an element that a slash can close. `identity` has the name and the flags of its head. */
export function insertQualified(identity: i32, traits: i32, isForeign: bool): void {
  const isEmpty = kindOf(tree.token.head) === Kind.SelfClosingTag;
  const key = keyOfTag(isForeign, !isEmpty);
  const ownTraits = isEmpty ? Trait.Void : isCell(key) ? Trait.NeedsTidying : Trait.None;
  insertWith(identity | Kind.StartTag, key, traits | ownTraits);
}

function openReported(name: i32): OpenElement {
  const traits = traitsOf(name);
  place(Limit.Depth);
  tree.breaks += traits & Trait.BreaksText;
  return push(keyOf(name), traits, startTagHead(name), lastNode(), wantsWhileOpen(wantsOf(name)));
}

/** Inserts and opens an element that has no tag in the source. */
export function insertImplied(name: Name): void {
  reportImplied(startTagHead(name));
  openReported(name);
}

/** For `</br>`, which stands for a start tag without attributes. */
export function insertBreak(): void {
  tree.breaks += Trait.BreaksText;
  const record = reportToken((Name.Br << Head.NameShift) | Kind.SelfClosingTag | TagFlag.Implied);
  record.from = record.to = 0;
  placeEmpty();
}

/** Opens an element whose content the tokenizer reads as text. */
export function insertTextElement(name: i32): void {
  insertElement(name);
  setTextMode(textModeOf(name), name);
  tree.originalMode = tree.mode;
  switchTo(Mode.Text);
}

/** Inserts the text in hand up to `end`, with further `flags`. */
export function insertTextUpTo(end: i32, flags: i32): void {
  writeText(tree.token.head | flags, tree.at, end);
  if (tree.isFostering) place(i32.MAX_VALUE);
}

export function insertText(flags: i32 = 0): void {
  insertTextUpTo(tree.token.end, flags);
}

/** Returns whether any of the text is left. */
export function insertLeadingSpaces(): bool {
  const end = skipText(Skip.Spaces);
  if (end > tree.at) insertTextUpTo(end, 0);
  tree.at = end;
  return end < tree.token.end;
}

// @inline
export function hasFormattingToReopen(): bool {
  return waitsToReopen(tree.lastFormatting);
}

/** "Reconstruct the active formatting elements". */
export function reopenFormatting(): void {
  let first = NO_ENTRY;
  for (let entry = tree.lastFormatting; waitsToReopen(entry); entry = entry.previous) first = entry;
  for (let entry = first; entry !== NO_ENTRY; entry = entry.next) {
    reportCopy(entry).nameLength = slotOf(entry);
    bind(entry, openReported(entry.name));
  }
}
