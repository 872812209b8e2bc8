// The shortcut of scan/sure.ts, for a job that wants a few elements that the tree never ignores, and
// the content of some. Other tokens are passed over. Such content must nest as written and close
// nothing but what it opens, or else this gives no answer and the wrapper starts again under the rules.

import { fieldAt, isStartTag, kindOf, nameOf, recordAt, Token, tokenAt } from '../core/records';
import { state } from '../core/state';
import { Flag, Head, Size, Skip, TagFlag, Want } from '../layout';
import { traitsOf, wantsOf } from '../lookup/traits';
import { Name } from '../names';
import { identifyField } from '../strings/annotate';
import { Kind } from '../terms';
import { Trait } from '../traits';
import { OUTER_TURNS } from './adoption-agency';
import { isOnly } from './characters';
import { insertQualified, insertText, insertWith } from './insertion';
import { isCurrent, isOpen, keyOfTag, topmost } from './scopes';
import { lastNode, reportToken, startTagHead, writeTokenNode } from './sink';
import { pop, popThrough } from './stack';
import { tree } from './tree-state';

const LINK_END = (Name.A << Head.NameShift) | Kind.EndTag;

/** Returns false if it is in doubt. */
export function reportSurely(): bool {
  const end = changetype<usize>(tokenAt(state.tokenBytes));
  for (let address = changetype<usize>(tokenAt(0)); address < end; address += Size.Token) {
    if (tree.depth === 0) address = findWanted(address, end);
    if (address === end) break;
    const token = recordAt(address);
    const kind = kindOf(token.head);
    tree.token = token;
    tree.at = token.start;
    if (tree.depth === 0 && isPlainLink(address, end)) address = reportPlainLink(token);
    else if (kind === Kind.Text) addText();
    else if (kind === Kind.EndTag ? !close(token) : kind < Kind.EndTag && !open(token))
      return false;
  }
  tree.at = state.end;
  while (state.isLastLoad && tree.depth > 0) pop();
  return true;
}

// @inline
function findWanted(from: usize, end: usize): usize {
  let address = from;
  for (; address < end; address += Size.Token) {
    const head = recordAt(address).head;
    if ((wantsOf(nameOf(head)) & Want.Always) !== 0 && isStartTag(head)) break;
  }
  return address;
}

/** Most links hold one text, which needs no stack. */
// @inline
function isPlainLink(address: usize, end: usize): bool {
  const last = address + 2 * Size.Token;
  const start = recordAt(address).head ^ startTagHead(Name.A);
  const text = recordAt(address + Size.Token).head ^ Head.Text;
  const isPlain = (start | text | (recordAt(last).head ^ LINK_END)) === 0;
  return isPlain && last < end && (wantsOf(Name.A) & Want.Content) !== 0;
}

/** Returns the address of its end tag. */
function reportPlainLink(tag: Token): usize {
  const text = recordAt(changetype<usize>(tag) + Size.Token);
  const endTag = recordAt(changetype<usize>(text) + Size.Token);
  const node = writeTokenNode(tag, tag.head).node;
  writeTokenNode(text, text.head);
  writeTokenNode(endTag, endTag.head).node = node;
  return changetype<usize>(endTag);
}

function addText(): void {
  const head = tree.current.head;
  const point = (head & TagFlag.Svg) !== 0 ? Trait.PointInSvg : Trait.PointInMath;
  const isForeign = (head & TagFlag.Foreign) !== 0 && (traitsOf(nameOf(head)) & point) === 0;
  if (tree.maybeClosedDepth > 1 && !isOnly(Skip.Spaces | Skip.Nulls))
    tree.breaksAtWord = tree.breaks;
  insertText(isForeign ? Flag.InForeign : 0);
}

function close(tag: Token): bool {
  const name = nameOf(tag.head);
  const isForeign = (tag.head & TagFlag.Foreign) !== 0;
  if (name === Name.A && !isForeign) return closeAnchor(true);
  if (tree.current.key !== keyOfTag(isForeign, false)) {
    return (traitsOf(name) & Trait.Void) !== 0 && name !== Name.Br;
  }
  // This tag may close a block further out instead, which shows only between two words.
  if (tree.depth <= tree.maybeClosedDepth) {
    if (tree.breaksAtWord === tree.breaks) return false;
    tree.maybeClosedDepth--;
  }
  pop(true);
  return true;
}

/** The adoption agency ends a link whatever is open in it, unless it runs out of turns. */
function closeAnchor(isOwnTag: bool): bool {
  if (tree.depth > OUTER_TURNS || !isOpen(Name.A)) return false;
  popThrough(topmost(Name.A), isOwnTag);
  tree.maybeClosedDepth = 0;
  return true;
}

function open(tag: Token): bool {
  const name = nameOf(tag.head);
  const space = tag.head & TagFlag.Foreign;
  const traits = traitsOf(name);
  if (tree.depth > 0 && name === Name.A && space === 0 && !closeAnchor(false)) return false;
  if (tree.depth > 0) {
    if (space === 0 && !nestsAsWritten(name, traits)) return false;
  } else if (name === Name.Template) {
    return false;
  } else if (!hasWantedContent(tag, name)) {
    const isRoot = space === 0 && (name === Name.Html || name === Name.Body);
    reportToken(
      (name << Head.NameShift) | Kind.SelfClosingTag | space | (isRoot ? TagFlag.Repeated : 0),
    );
    return true;
  }
  if (space !== 0) insertQualified(startTagHead(name) | space, Trait.None, true);
  else insertWith(startTagHead(name), keyOfTag(false, true), traits);
  return true;
}

/** Old pages leave many an `<a name>` open, and no job wants the content of those. */
function hasWantedContent(tag: Token, name: i32): bool {
  if (name !== Name.A || tag.start < 0) return (wantsOf(name) & Want.Content) !== 0;
  for (let offset = tag.from; offset < tag.to; offset += Size.Field) {
    const attribute = identifyField(fieldAt(offset));
    if (attribute === Name.Href || attribute === Name.Xlink_Href) return true;
  }
  return false;
}

/**
 * A block may close a `p` or an item around the link. The link is then reopened, but what was open
 * inside it is not: from here on, that may be closed already.
 */
function nestsAsWritten(name: i32, traits: i32): bool {
  if ((traits & Trait.ClosesParagraph) === 0) {
    const isHarmless = name === Name.Script || name === Name.Noscript || name === Name.Meta;
    // It may close a button around the link, which does not show at the link's start.
    if (name === Name.Button) return tree.depth === 1 && tree.current.node === lastNode();
    return isHarmless || (traits & Trait.OwnStartRule) === 0;
  }
  const parent = tree.current.traits;
  if (isOpen(Name.P) || (parent & traits & Trait.Heading) !== 0) return false;
  if ((parent & Trait.ClosesParagraph) === 0) tree.maybeClosedDepth = tree.depth;
  if (name !== Name.Li)
    return (traits & Trait.OwnStartRule) === 0 || (traits & Trait.Heading) !== 0;
  return tree.depth === 1 || isCurrent(Name.Ul) || isCurrent(Name.Ol);
}
