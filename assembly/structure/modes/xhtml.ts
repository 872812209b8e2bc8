// XHTML, in which elements nest as written.

import { Flag, Skip, TagFlag } from '../../layout';
import { traitsOf } from '../../lookup/traits';
import { Name } from '../../names';
import { Trait } from '../../traits';
import { isOnly } from '../characters';
import { NO_ELEMENT } from '../entries';
import { insertQualified, insertText } from '../insertion';
import { isCurrent, keyOfTag, topmostAt } from '../scopes';
import { popThrough } from '../stack';
import { tree, Verdict } from '../tree-state';

export function textInXhtml(): Verdict {
  if (tree.depth > 0 || !isOnly(Skip.Spaces)) insertText(Flag.InForeign);
  return Verdict.Done;
}

export function startTagInXhtml(name: i32): Verdict {
  const parent = tree.current.head;
  let flags = parent & (TagFlag.Svg | TagFlag.MathMl);
  if (name === Name.Svg) flags = TagFlag.Svg;
  else if (name === Name.Math) flags = TagFlag.MathMl;
  else if (isCurrent(Name.Foreignobject)) flags = 0;
  insertQualified(flags, Trait.Html | (flags === 0 ? traitsOf(name) & Trait.BreaksText : 0), false);
  return Verdict.Done;
}

export function endTagInXhtml(): Verdict {
  const element = topmostAt(keyOfTag(false, false));
  if (element !== NO_ELEMENT) popThrough(element, true);
  return Verdict.Done;
}
