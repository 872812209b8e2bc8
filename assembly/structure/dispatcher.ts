// The tree construction dispatcher: which rules take a token.

import { isTag, kindOf, nameOf, recordAt, Token, tokenAt } from '../core/records';
import { state } from '../core/state';
import { Edit, Flag, Size, Skip, Want } from '../layout';
import { jobWants, traitsOf } from '../lookup/traits';
import { Name } from '../names';
import { Kind } from '../terms';
import { Trait } from '../traits';
import { skipText } from './characters';
import {
  endTagInForeignContent,
  startTagInForeignContent,
  textInForeignContent,
} from './foreign-content';
import { isQuirky } from './host';
import { insertText, placeEmpty } from './insertion';
import {
  endTagAfterBody,
  endTagInFrameset,
  insertOnlySpaces,
  startTagAfterBody,
  startTagInFrameset,
  textAfterBody,
} from './modes/after-body';
import { endTagInBody, textInBody } from './modes/in-body';
import { startTagInBody } from './modes/in-body-start-tags';
import { endTagBeforeBody, startTagBeforeBody, textBeforeBody } from './modes/in-head';
import {
  endTagInCaption,
  endTagInCell,
  endTagInColumnGroup,
  endTagInRow,
  endTagInTable,
  endTagInTableBody,
  startTagInCaption,
  startTagInCell,
  startTagInColumnGroup,
  startTagInRow,
  startTagInTable,
  startTagInTableBody,
  textInColumnGroup,
  textInTable,
} from './modes/in-table';
import { startTagInTemplate } from './modes/in-template';
import { endTagInXhtml, isIgnoredInXhtml, startTagInXhtml, textInXhtml } from './modes/xhtml';
import { noteWhatIsDue, takePlainToken } from './plain-tokens';
import { topmost } from './scopes';
import { edit, lastNode, reportIfIgnored, reportToken, writeTokenNode } from './sink';
import { Mode, switchTo, tree, Verdict } from './tree-state';

/** Takes the tokens that the rules have not seen yet. */
export function runRules(): void {
  const end = changetype<usize>(tokenAt(state.tokenBytes));
  for (
    let address = changetype<usize>(tokenAt(tree.seenBytes));
    address < end;
    address += Size.Token
  ) {
    const token = recordAt(address);
    if (takePlainToken(token)) continue;
    const offset = tree.reportsEnd - tree.reportsStart;
    takeToken(token);
    if (jobWants(Want.SourceTags) && isTag(token.head)) reportIfIgnored(token, offset);
    noteWhatIsDue();
  }
  tree.seenBytes = state.tokenBytes;
}

function takeToken(token: Token): void {
  const kind = kindOf(token.head);
  const name = nameOf(token.head);
  const traits = traitsOf(name);
  tree.token = token;
  tree.at = token.start;
  const detour =
    (traits & tree.detours) | (tree.current.traits & Trait.Foreign) | i32(kind > Kind.EndTag);
  if (detour !== 0 && dispatch(kind, name) === Verdict.Done) return;
  if (kind === Kind.Text) textInBody();
  else if (kind === Kind.EndTag) endTagInBody(name, traits);
  else startTagInBody(name, traits);
  tree.isFostering = false;
}

function dispatch(kind: Kind, name: i32): Verdict {
  if (tree.skipsLineFeed && dropLineFeed(kind)) return Verdict.Done;
  if (kind > Kind.EndTag) return insertOther(kind);
  if ((tree.current.traits & Trait.Foreign) !== 0 && takeAsForeign(kind, name)) return Verdict.Done;
  let verdict = Verdict.Reprocess;
  while (verdict === Verdict.Reprocess) {
    verdict = kind === Kind.Text ? takeText() : takeTag(name, kind === Kind.EndTag);
  }
  return verdict;
}

/** Returns whether that was all of the token. */
function dropLineFeed(kind: Kind): bool {
  tree.skipsLineFeed = false;
  switchTo(<Mode>tree.mode);
  if (kind !== Kind.Text) return false;
  tree.at = skipText(Skip.OneLineFeed);
  return tree.at === tree.token.end;
}

function takeAsForeign(kind: Kind, name: i32): bool {
  if (kind === Kind.Text) return textInForeignContent();
  return kind === Kind.EndTag ? endTagInForeignContent(name) : startTagInForeignContent(name);
}

function takeText(): Verdict {
  switch (<Mode>tree.mode) {
    case Mode.InBody:
    case Mode.InCell:
    case Mode.InCaption:
    case Mode.InTemplate:
      return Verdict.UseBody;
    case Mode.Text:
      insertText();
      return Verdict.Done;
    case Mode.InTable:
    case Mode.InTableBody:
    case Mode.InRow:
      return textInTable();
    case Mode.InColumnGroup:
      return textInColumnGroup();
    case Mode.AfterBody:
    case Mode.AfterAfterBody:
      return textAfterBody();
    case Mode.InFrameset:
    case Mode.AfterFrameset:
    case Mode.AfterAfterFrameset:
      return insertOnlySpaces();
    case Mode.Xhtml:
      return textInXhtml();
    default:
      return textBeforeBody();
  }
}

function takeTag(name: i32, isEnd: bool): Verdict {
  switch (<Mode>tree.mode) {
    case Mode.InBody:
      return Verdict.UseBody;
    case Mode.InCell:
      return isEnd ? endTagInCell(name) : startTagInCell(name);
    case Mode.InRow:
      return isEnd ? endTagInRow(name) : startTagInRow(name);
    case Mode.InTableBody:
      return isEnd ? endTagInTableBody(name) : startTagInTableBody(name);
    case Mode.InTable:
      return isEnd ? endTagInTable(name) : startTagInTable(name);
    case Mode.InCaption:
      return isEnd ? endTagInCaption(name) : startTagInCaption(name);
    case Mode.InColumnGroup:
      return isEnd ? endTagInColumnGroup(name) : startTagInColumnGroup(name);
    case Mode.InTemplate:
      if (!isEnd) return startTagInTemplate(name);
      return name === Name.Template ? Verdict.UseBody : Verdict.Done;
    case Mode.AfterBody:
    case Mode.AfterAfterBody:
      return isEnd ? endTagAfterBody(name) : startTagAfterBody(name);
    case Mode.InFrameset:
    case Mode.AfterFrameset:
    case Mode.AfterAfterFrameset:
      return isEnd ? endTagInFrameset(name) : startTagInFrameset(name);
    case Mode.Xhtml:
      return isEnd ? endTagInXhtml() : startTagInXhtml();
    default:
      return isEnd ? endTagBeforeBody(name) : startTagBeforeBody(name);
  }
}

/** Comments, instructions and doctypes are treated alike in nearly every mode. */
function insertOther(kind: Kind): Verdict {
  const mode = <Mode>tree.mode;
  if (mode === Mode.Xhtml) {
    if (isIgnoredInXhtml(kind)) return Verdict.Done;
  } else if (kind === Kind.Doctype) {
    if (mode !== Mode.Initial) return Verdict.Done;
    tree.isQuirks = isQuirky(tree.token);
    switchTo(Mode.BeforeHtml);
  }
  const isAfterRoot = mode === Mode.AfterAfterBody || mode === Mode.AfterAfterFrameset;
  if ((tree.current.traits & Trait.Foreign) !== 0 || (!isAfterRoot && mode !== Mode.AfterBody)) {
    if (kind === Kind.Instruction && jobWants(Want.Markers)) reportMarker();
    else reportToken(tree.token.head);
    placeEmpty();
  } else {
    reportToken(tree.token.head | (isAfterRoot ? Flag.AfterRoot : Flag.AfterBody));
    edit(Edit.Trail, lastNode(), isAfterRoot ? 0 : topmost(Name.Html).node);
  }
  return Verdict.Done;
}

/** In `<p><?start name="a">Wait</p>`, what a template may replace ends with the parent. */
function reportMarker(): void {
  writeTokenNode(tree.token, tree.token.head).extent = tree.current.node;
  tree.current.wants |= <u16>Want.End;
}
