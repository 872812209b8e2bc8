// Start tags in the insertion mode "in body". Most do only what their traits say.

import { state } from '../../core/state';
import { Edit, Head, TagFlag } from '../../layout';
import { traitsOf } from '../../lookup/traits';
import { Name } from '../../names';
import { setTextMode } from '../../scan/raw-text';
import { Kind, TextMode } from '../../terms';
import { Trait } from '../../traits';
import { runAdoptionAgency } from '../adoption-agency';
import { NO_ELEMENT, NO_ENTRY } from '../entries';
import { insertForeignElement } from '../foreign-content';
import { findEntry, pushMarker, removeEntry } from '../formatting';
import { isHiddenInput } from '../host';
import {
  hasFormattingToReopen,
  insertElement,
  insertTextElement,
  reopenFormatting,
} from '../insertion';
import {
  hasInScope,
  hasParagraphInButtonScope,
  isCurrent,
  isOpen,
  topmost,
  topmostOf,
} from '../scopes';
import { reportDisplay, reportOption } from '../select';
import { edit, lastNode, reportToken } from '../sink';
import { generateImpliedEndTags, pop, popThrough, remove } from '../stack';
import { barFrameset, isFramesetOk, Mode, skipNextLineFeed, switchTo, tree } from '../tree-state';
import { insertMetadata } from './in-head';

export function startTagInBody(name: i32, traits: i32): void {
  if (name === Name.A) closeAnchor();
  else if ((traits & Trait.OwnStartRule) !== 0 && applyOwnRule(name, traits)) return;
  open(name);
}

function takeFirstSteps(traits: i32): void {
  if ((traits & Trait.ClosesParagraph) !== 0) closeParagraph();
  if ((traits & Trait.Reopens) !== 0 && hasFormattingToReopen()) reopenFormatting();
  tree.seenTraits |= traits;
}

function closeParagraph(): void {
  if (hasParagraphInButtonScope()) popThrough(topmost(Name.P));
}

function open(name: i32): void {
  takeFirstSteps(traitsOf(name));
  insertElement(name);
}

/** Returns whether there was such an element. */
export function closeInScope(name: i32, isOwnTag: bool): bool {
  if (!hasInScope(name)) return false;
  popThrough(topmost(name), isOwnTag);
  return true;
}

/** Returns whether it has dealt with the tag. If not, the steps that the traits name follow. */
function applyOwnRule(name: i32, traits: i32): bool {
  if (name === Name.Li || name === Name.Dd || name === Name.Dt) {
    const item = name === Name.Li ? topmost(name) : topmostOf(Name.Dd, Name.Dt);
    if (item.rank >= tree.current.itemScopeRank) popThrough(item);
    return false;
  }
  if ((traits & Trait.Heading) !== 0) {
    closeParagraph();
    if ((tree.current.traits & Trait.Heading) !== 0) pop();
    return false;
  }
  if ((traits & Trait.Metadata) !== 0) insertMetadata(name);
  else if ((traits & Trait.TablePart) === 0) return applyControlRule(name) || applyOtherRule(name);
  return true;
}

function applyControlRule(name: i32): bool {
  switch (name) {
    case Name.Form:
      if (tree.form !== 0 && !isOpen(Name.Template)) return true;
      open(name);
      if (!isOpen(Name.Template)) tree.form = lastNode();
      return true;
    case Name.Button:
      closeInScope(name, false);
      return false;
    case Name.Input:
      if (tree.context === <u16>Name.Select) return true;
      closeInScope(Name.Select, false);
      if (isFramesetOk() && !isHiddenInput(tree.token)) barFrameset();
      return false;
    case Name.Select:
      if (tree.context === <u16>Name.Select) return true;
      return closeInScope(name, false);
    case Name.Option:
    case Name.Optgroup:
      if (hasInScope(Name.Select))
        generateImpliedEndTags(name === Name.Option ? Name.Optgroup : Name.Unknown);
      else if (isCurrent(Name.Option)) pop();
      open(name);
      if (name === Name.Option) reportOption();
      return true;
    case Name.Selectedcontent:
      open(name);
      reportDisplay();
      return true;
    case Name.Hr:
      closeParagraph();
      if (hasInScope(Name.Select)) generateImpliedEndTags();
      return false;
    default:
      return false;
  }
}

function applyOtherRule(name: i32): bool {
  switch (name) {
    case Name.Nobr:
      reopenFormatting();
      if (hasInScope(name)) runAdoptionAgency(name, false);
      return false;
    case Name.Rb:
    case Name.Rtc:
    case Name.Rp:
    case Name.Rt:
      if (hasInScope(Name.Ruby))
        generateImpliedEndTags(name === Name.Rp || name === Name.Rt ? Name.Rtc : Name.Unknown);
      return false;
    case Name.Image:
      open(Name.Img);
      return true;
    case Name.Table:
      if (!tree.isQuirks) closeParagraph();
      open(name);
      switchTo(Mode.InTable);
      return true;
    case Name.Pre:
    case Name.Listing:
      skipNextLineFeed();
      return false;
    case Name.Applet:
    case Name.Marquee:
    case Name.Object:
      open(name);
      pushMarker();
      return true;
    case Name.Noscript:
      if (!state.scripting) return false;
      insertTextElement(name);
      return true;
    case Name.Textarea:
    case Name.Xmp:
    case Name.Iframe:
    case Name.Noembed:
      takeFirstSteps(traitsOf(name));
      insertTextElement(name);
      if (name === Name.Textarea) skipNextLineFeed();
      return true;
    case Name.Plaintext:
      setTextMode(TextMode.Plaintext, name);
      return false;
    case Name.Svg:
    case Name.Math:
      reopenFormatting();
      insertForeignElement(name, name === Name.Svg ? Trait.Svg : Trait.MathMl);
      return true;
    case Name.Html:
    case Name.Body:
      mergeAttributes(name);
      return true;
    case Name.Frameset:
      replaceBody();
      return true;
    default:
      return name === Name.Frame || name === Name.Head;
  }
}

function closeAnchor(): void {
  const anchor = findEntry(Name.A);
  if (anchor === NO_ENTRY) return;
  const count = tree.formattingCount;
  if (runAdoptionAgency(Name.A, false) || tree.formattingCount < count) return;
  const element = anchor.open;
  removeEntry(anchor);
  if (element !== NO_ELEMENT) remove(element);
}

/** A second `html` or `body` tag adds the attributes that the element lacks. */
function mergeAttributes(name: i32): void {
  if (!isOpen(name) || isOpen(Name.Template)) return;
  if (name === Name.Body) barFrameset();
  // The root of a fragment is no part of the result.
  if (topmost(name).node === 0) return;
  reportToken((name << Head.NameShift) | Kind.SelfClosingTag | TagFlag.Repeated);
  edit(Edit.Merge, lastNode(), topmost(name).node);
}

function replaceBody(): void {
  const body = topmost(Name.Body);
  if (body === NO_ELEMENT || !isFramesetOk()) return;
  edit(Edit.Remove, body.node, 0);
  body.head |= TagFlag.Discarded;
  popThrough(body);
  insertElement(Name.Frameset);
  switchTo(Mode.InFrameset);
}
