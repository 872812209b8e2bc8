// XHTML, in which elements nest as written.

import { hasCapitalOrNull, Match, matchLiteral } from '../../core/characters';
import { fieldAt, nameOf } from '../../core/records';
import { Flag, Head, Qualified, Size, Skip, TagFlag } from '../../layout';
import { lengthOfName } from '../../lookup/name-table';
import { traitsOf } from '../../lookup/traits';
import { Name } from '../../names';
import { Kind, Namespace } from '../../terms';
import { Trait } from '../../traits';
import { isOnly } from '../characters';
import { NO_ELEMENT } from '../entries';
import { qualify } from '../host';
import { insertQualified, insertText } from '../insertion';
import { keyOfTag, topmostAt } from '../scopes';
import { popThrough } from '../stack';
import { tree, Verdict } from '../tree-state';

export function textInXhtml(): Verdict {
  if (tree.depth > 0 || !isOnly(Skip.Spaces)) insertText(Flag.InForeign | Flag.Xml);
  return Verdict.Done;
}

/** An element's `mode` holds the default namespace of its content. */
export function startTagInXhtml(): Verdict {
  const parent = tree.current;
  const inherited = <i32>parent.mode;
  tree.lowestDepth = min(tree.lowestDepth, tree.depth);
  let head = (tree.token.head & Head.Nameless) | (inherited * TagFlag.Svg) | inherited;
  if (inherited > Namespace.MathMl || !isPlainTag()) {
    // A known name has no length in its token, and may turn out to be another.
    const name = nameOf(tree.token.head);
    if (name !== Name.Unknown) tree.token.nameLength = lengthOfName(name);
    head = qualify(tree.token, inherited, tree.lowestDepth, tree.depth);
    tree.lowestDepth = tree.depth + 1;
  }
  const isHtml = (head & TagFlag.Foreign) === 0;
  const traits = isHtml ? traitsOf(nameOf(head)) & Trait.BreaksText : Trait.None;
  insertQualified(head & ~Qualified.DefaultMask, Trait.Html | traits, false);
  if (tree.current !== parent) tree.current.mode = <u16>(head & Qualified.DefaultMask);
  return Verdict.Done;
}

/** A known name in lower case, with no attribute that could declare a namespace. */
function isPlainTag(): bool {
  const tag = tree.token;
  if (tag.start < 0 || nameOf(tag.head) === Name.Unknown) return false;
  for (let offset = tag.from; offset < tag.to; offset += Size.Field) {
    if (matchLiteral(fieldAt(offset).nameStart, 'xmlns', false) === Match.Yes) return false;
  }
  return !hasCapitalOrNull(tag.start, tag.to > tag.from ? fieldAt(tag.from).nameStart : tag.end);
}

export function endTagInXhtml(): Verdict {
  const element = topmostAt(keyOfTag(false, false));
  if (element !== NO_ELEMENT && element.node !== 0) popThrough(element, true);
  return Verdict.Done;
}

/** The XML declaration is no node, and a doctype is one only before the root. */
export function isIgnoredInXhtml(kind: Kind): bool {
  if (kind === Kind.Doctype) return tree.depth > 0;
  const token = tree.token;
  if (kind !== Kind.Instruction || token.nameLength !== 'xml'.length) return false;
  return matchLiteral(max(token.start, 0), '<?xml', false) === Match.Yes;
}
