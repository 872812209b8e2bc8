// The insertion modes from "initial" to "after head", and "text".

import { state } from '../../core/state';
import { Edit, Skip, Want } from '../../layout';
import { jobWants, traitsOf } from '../../lookup/traits';
import { Name } from '../../names';
import { Namespace } from '../../terms';
import { Trait } from '../../traits';
import { skipText } from '../characters';
import { enterContext } from '../context';
import { insertElement, insertImplied, insertLeadingSpaces, insertTextElement } from '../insertion';
import { edit } from '../sink';
import { pop } from '../stack';
import { barFrameset, Mode, reprocessIn, switchTo, tree, Verdict } from '../tree-state';
import { openTemplate } from './in-template';

/** For a name with `Trait.Metadata`. */
export function insertMetadata(name: i32): void {
  if (name === Name.Template) openTemplate();
  else if ((traitsOf(name) & Trait.Void) !== 0) insertElement(name);
  else insertTextElement(name);
}

export function isBeforeBody(): bool {
  return <u32>(tree.mode - Mode.Initial) <= <u32>(Mode.Text - Mode.Initial);
}

/** The "anything else" of each of these modes, which the end of the input follows too. */
export function leaveMode(isOwnTag: bool = false): Verdict {
  switch (<Mode>tree.mode) {
    case Mode.Initial:
      tree.isQuirks = true;
      return reprocessIn(Mode.BeforeHtml);
    case Mode.BeforeHtml:
      insertImplied(Name.Html);
      return reprocessIn(Mode.BeforeHead);
    case Mode.BeforeHead:
      insertImplied(Name.Head);
      tree.head = tree.current.node;
      return reprocessIn(Mode.InHead);
    case Mode.AfterHead:
      insertImplied(Name.Body);
      return reprocessIn(Mode.InBody);
    default:
      pop(isOwnTag);
      if (tree.mode === <u8>Mode.Text) return reprocessIn(<Mode>tree.originalMode);
      return reprocessIn(tree.mode === <u8>Mode.InHead ? Mode.AfterHead : Mode.InHead);
  }
}

export function textBeforeBody(): Verdict {
  if (tree.mode >= <u8>Mode.InHead) return insertLeadingSpaces() ? leaveMode() : Verdict.Done;
  tree.at = skipText(Skip.Spaces);
  return tree.at < tree.token.end ? leaveMode() : Verdict.Done;
}

export function startTagBeforeBody(name: i32): Verdict {
  const mode = <Mode>tree.mode;
  if (mode === Mode.Initial) return startsTableFragment(name) ? enterTable() : leaveMode();
  if (mode === Mode.BeforeHtml)
    return name === Name.Html ? open(name, Mode.BeforeHead) : leaveMode();
  if (name === Name.Html) return Verdict.UseBody;
  if (mode === Mode.BeforeHead) {
    if (name !== Name.Head) return leaveMode();
    tree.head = tree.nodeCount;
    return open(name, Mode.InHead);
  }
  if (name === Name.Head) return Verdict.Done;
  if (mode === Mode.InHead) return startTagInHead(name);
  return mode === Mode.AfterHead ? startTagAfterHead(name) : startTagInNoscript(name);
}

/** A browser ignores the tags of `<tr><td>a` in a document, but a page fetches it for a table. */
function startsTableFragment(name: i32): bool {
  return (traitsOf(name) & Trait.TablePart) !== 0 && jobWants(Want.SourceTags);
}

function enterTable(): Verdict {
  enterContext(Name.Table, Namespace.Html);
  return Verdict.Reprocess;
}

function open(name: i32, next: Mode): Verdict {
  insertElement(name);
  switchTo(next);
  return Verdict.Done;
}

function startTagInHead(name: i32): Verdict {
  if ((traitsOf(name) & Trait.Metadata) !== 0) return Verdict.UseBody;
  if (name !== Name.Noscript) return leaveMode();
  return state.scripting ? Verdict.UseBody : open(name, Mode.InHeadNoscript);
}

function startTagInNoscript(name: i32): Verdict {
  switch (name) {
    case Name.Basefont:
    case Name.Bgsound:
    case Name.Link:
    case Name.Meta:
    case Name.Noframes:
    case Name.Style:
      return Verdict.UseBody;
    case Name.Noscript:
      return Verdict.Done;
    default:
      return leaveMode();
  }
}

function startTagAfterHead(name: i32): Verdict {
  if (name === Name.Frameset) return open(name, Mode.InFrameset);
  if (name === Name.Body) {
    barFrameset();
    return open(name, Mode.InBody);
  }
  if ((traitsOf(name) & Trait.Metadata) === 0) return leaveMode();
  const node = tree.nodeCount;
  insertMetadata(name);
  edit(Edit.Append, node, tree.head);
  return Verdict.Done;
}

export function endTagBeforeBody(name: i32): Verdict {
  const mode = <Mode>tree.mode;
  const isOwnTag =
    mode === Mode.Text ||
    (mode === Mode.InHead && name === Name.Head) ||
    (mode === Mode.InHeadNoscript && name === Name.Noscript);
  if (isOwnTag) {
    leaveMode(true);
    return Verdict.Done;
  }
  if (mode === Mode.Initial || name === Name.Br) return leaveMode();
  if (mode === Mode.InHeadNoscript) return Verdict.Done;
  const leaves =
    name === Name.Body || name === Name.Html || (name === Name.Head && mode < Mode.InHead);
  return leaves ? leaveMode() : Verdict.Done;
}
