// Four tokens in five need none of the steps before or after the one that inserts a node or pops one.
// One word says which traits would need more here and now, so that one test finds those that do not.

import { Char, charAt } from '../core/characters';
import { kindOf, nameOf, Token } from '../core/records';
import { Head, Limit } from '../layout';
import { traitsOf } from '../lookup/traits';
import { Name } from '../names';
import { Kind } from '../terms';
import { Trait } from '../traits';
import { NO_ENTRY } from './entries';
import { findEntry, removeEntry } from './formatting';
import { hasFormattingToReopen, insertTag, listFormatting } from './insertion';
import { isOpen, keyOf } from './scopes';
import { startTagHead, writeText } from './sink';
import { popElement } from './stack';
import { tree } from './tree-state';

/** Text reopens formatting, and may bar a frameset. */
const TEXT_TRAITS = Trait.Html | Trait.Reopens | Trait.BarsFrameset;

/** After any token that was not plain. A plain one makes nothing due, except as it says below. */
export function noteWhatIsDue(): void {
  const detours = tree.detours | (i32((tree.current.traits & Trait.Foreign) !== 0) * Trait.Html);
  tree.dueAtEnd = detours | Trait.NeedsTidying;
  tree.due =
    tree.dueAtEnd |
    Trait.OwnStartRule |
    (~tree.seenTraits & Trait.BarsFrameset) |
    (i32(isOpen(Name.P)) * Trait.ClosesParagraph) |
    (i32(hasFormattingToReopen()) * Trait.Reopens);
}

/** Returns whether the token was plain. */
// @inline
export function takePlainToken(token: Token): bool {
  const head = token.head;
  if (head === Head.Text) return takeText(token);
  const kind = kindOf(head);
  if (kind === Kind.EndTag) return takeEndTag(token, nameOf(head));
  return <u32>(kind - Kind.StartTag) < 2 && takeStartTag(token, nameOf(head));
}

// @inline
function takeText(token: Token): bool {
  if ((tree.due & TEXT_TRAITS) !== 0 || charAt(max(token.start, 0)) === Char.Null) return false;
  writeText(Head.Text, token.start, token.end);
  return true;
}

// @inline
function takeStartTag(token: Token, name: i32): bool {
  const traits = traitsOf(name);
  if ((traits & tree.due) !== 0 || tree.depth > Limit.Depth) return false;
  if ((traits & Trait.Formatting) !== 0 && findEntry(name) !== NO_ENTRY) return false;
  const record = insertTag(token, startTagHead(name), keyOf(name), traits, false);
  if ((traits & Trait.Formatting) !== 0) listFormatting(token, record, name);
  tree.due |= i32(name === Name.P) * Trait.ClosesParagraph;
  return true;
}

// @inline
function takeEndTag(token: Token, name: i32): bool {
  const element = tree.current;
  const traits = element.traits;
  if (element.key !== keyOf(name)) return false;
  if (((traits & tree.dueAtEnd) | (element.below.traits & Trait.Foreign)) !== 0) return false;
  const hasOwnRule = (traits & Trait.OwnEndRule) !== 0;
  const entry = element.formatting;
  if (hasOwnRule && (entry !== tree.lastFormatting || entry.markers !== tree.markers)) return false;
  popElement(token.start, token.end, true);
  if (!hasOwnRule) return true;
  removeEntry(entry);
  tree.due |= i32(hasFormattingToReopen()) * Trait.Reopens;
  return true;
}
