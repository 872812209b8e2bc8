// Text and end tags in the insertion mode "in body". Where the Standard generates implied end tags
// just before it pops through an element, only a parse error depends on it, so that step is left out.

import { Skip, TagFlag } from '../../layout';
import { Name } from '../../names';
import { Trait } from '../../traits';
import { closeUnlessBehindSpecial, runAdoptionAgency } from '../adoption-agency';
import { isOnly, isOnlyNulls } from '../characters';
import { clearToLastMarker } from '../formatting';
import {
  hasFormattingToReopen,
  insertBreak,
  insertImplied,
  insertTextUpTo,
  reopenFormatting,
} from '../insertion';
import {
  hasInScope,
  hasParagraphInButtonScope,
  higher,
  isCurrent,
  isInScope,
  isOpen,
  keyOfTag,
  rankOf,
  topmost,
  topmostAt,
  topmostOf,
} from '../scopes';
import { reportEarlyEnd } from '../sink';
import { generateImpliedEndTags, pop, popThrough, remove } from '../stack';
import { barFrameset, isFramesetOk, Mode, switchTo, tree } from '../tree-state';
import { endRoot } from './after-body';
import { closeInScope } from './in-body-start-tags';
import { closeTemplate } from './in-template';

export function textInBody(): void {
  if (isOnlyNulls()) return;
  if (hasFormattingToReopen()) reopenFormatting();
  insertTextUpTo(tree.token.end, 0);
  if (isFramesetOk() && !isOnly(Skip.Spaces | Skip.Nulls)) barFrameset();
}

export function endTagInBody(name: i32, traits: i32): void {
  if (isCurrent(name) && (traits & Trait.OwnEndRule) === 0) pop(true);
  else if ((traits & Trait.Formatting) !== 0) runAdoptionAgency(name, true);
  else closeOther(name, traits);
}

function closeOther(name: i32, traits: i32): void {
  if ((traits & Trait.ClosesInScope) !== 0) {
    // Those of them that have a rule of their own have put a marker in the list.
    if (closeInScope(name, true) && (traits & Trait.OwnEndRule) !== 0) clearToLastMarker();
    return;
  }
  if ((traits & Trait.Heading) !== 0) {
    const heading = higher(
      topmostOf(Name.H1, Name.H2, Name.H3),
      topmostOf(Name.H4, Name.H5, Name.H6),
    );
    if (isInScope(heading)) popThrough(heading, true);
    return;
  }
  switch (name) {
    case Name.P:
      if (!hasParagraphInButtonScope()) insertImplied(Name.P);
      popThrough(topmost(name), true);
      break;
    case Name.Li:
      if (rankOf(name) > topmostOf(Name.Ol, Name.Ul).rank) closeInScope(name, true);
      break;
    case Name.Form:
      closeForm();
      break;
    case Name.Template:
      closeTemplate(true);
      break;
    case Name.Br:
      reopenFormatting();
      insertBreak();
      barFrameset();
      break;
    case Name.Body:
    case Name.Html:
      if (!hasInScope(Name.Body)) break;
      if (name === Name.Body || (topmost(Name.Body).head & TagFlag.Late) === 0) {
        reportEarlyEnd(topmost(Name.Body), name === Name.Body);
      }
      switchTo(Mode.AfterBody);
      if (name === Name.Html) endRoot(Mode.AfterAfterBody);
      break;
    default:
      closeUnlessBehindSpecial(topmostAt(keyOfTag(false, false)), true);
  }
}

function closeForm(): void {
  if (isOpen(Name.Template)) {
    closeInScope(Name.Form, true);
    return;
  }
  const node = tree.form;
  tree.form = 0;
  // No other form opens while the pointer is set, so an open one is the topmost.
  const form = topmost(Name.Form);
  if (!isInScope(form) || form.node !== node) return;
  generateImpliedEndTags();
  remove(form, true);
}
