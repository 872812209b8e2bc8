// The insertion modes of a table and of its parts.

import { kindOf, nameOf } from '../../core/records';
import { Skip, TagFlag } from '../../layout';
import { traitsOf } from '../../lookup/traits';
import { Name } from '../../names';
import { Kind } from '../../terms';
import { Trait } from '../../traits';
import { isOnly, isOnlyNulls } from '../characters';
import { OpenElement } from '../entries';
import { clearToLastMarker, pushMarker } from '../formatting';
import { isHiddenInput } from '../host';
import { insertElement, insertImplied, insertLeadingSpaces, insertText } from '../insertion';
import { higher, isCurrent, isInTableScope, isOpen, topmost, topmostOf } from '../scopes';
import { lastNode } from '../sink';
import { pop, popAbove, popThrough } from '../stack';
import { Mode, reprocessIn, switchTo, tree, Verdict } from '../tree-state';
import { insertOnlySpaces } from './after-body';
import { resetInsertionMode } from './reset';

function isTablePart(name: i32): bool {
  return (traitsOf(name) & Trait.TablePart) !== 0;
}

function isCell(name: i32): bool {
  return name === Name.Td || name === Name.Th;
}

function isRowGroup(name: i32): bool {
  return name === Name.Tbody || name === Name.Thead || name === Name.Tfoot;
}

function rowGroup(): OpenElement {
  return topmostOf(Name.Tbody, Name.Thead, Name.Tfoot);
}

/** "Clear the stack back to a context": that of a table, a row group or a row. */
function clearStackBackTo(context: OpenElement): void {
  popAbove(higher(context, topmostOf(Name.Template, Name.Html)));
}

function useBodyFostering(): Verdict {
  tree.isFostering = true;
  return Verdict.UseBody;
}

function open(name: i32, next: Mode): Verdict {
  insertElement(name);
  if (next === Mode.InCell || next === Mode.InCaption) pushMarker();
  switchTo(next);
  return Verdict.Done;
}

function imply(name: Name, next: Mode): Verdict {
  insertImplied(name);
  return reprocessIn(next);
}

/**
 * Closes a table or a part of one if it is in table scope, and goes on in `next`. The token in hand is
 * reprocessed there unless it is that element's end tag.
 */
function close(element: OpenElement, next: Mode): Verdict {
  if (!isInTableScope(element)) return Verdict.Done;
  const head = tree.token.head;
  const name = nameOf(element.head);
  const isOwnTag = kindOf(head) === Kind.EndTag && nameOf(head) === name;
  popThrough(element, isOwnTag);
  if (isCell(name) || name === Name.Caption) clearToLastMarker();
  if (name === Name.Table) resetInsertionMode();
  else switchTo(next);
  return isOwnTag ? Verdict.Done : Verdict.Reprocess;
}

/** A run of text is one token, so "in table text" has nothing to gather and needs no state. */
export function textInTable(): Verdict {
  const isTableText = (tree.current.traits & Trait.Fosters) !== 0 || isCurrent(Name.Template);
  if (!isTableText || !isOnly(Skip.Spaces | Skip.Nulls)) return useBodyFostering();
  if (!isOnlyNulls()) insertText();
  return Verdict.Done;
}

export function startTagInTable(name: i32): Verdict {
  if (isTablePart(name)) return openTablePart(name);
  if (name === Name.Table) return close(topmost(name), Mode.InBody);
  if (name === Name.Style || name === Name.Script || name === Name.Template) return Verdict.UseBody;
  if (name === Name.Input && isHiddenInput(tree.token)) {
    insertElement(name);
  } else if (name !== Name.Form) {
    return useBodyFostering();
  } else if (!isOpen(Name.Template) && tree.form === 0) {
    insertElement(name);
    tree.form = lastNode();
    tree.at = tree.token.end;
    tree.current.head |= TagFlag.InTable;
    pop();
  }
  return Verdict.Done;
}

function openTablePart(name: i32): Verdict {
  clearStackBackTo(topmost(Name.Table));
  if (name === Name.Col) return imply(Name.Colgroup, Mode.InColumnGroup);
  if (name === Name.Tr || isCell(name)) return imply(Name.Tbody, Mode.InTableBody);
  if (name === Name.Caption) return open(name, Mode.InCaption);
  return open(name, name === Name.Colgroup ? Mode.InColumnGroup : Mode.InTableBody);
}

export function endTagInTable(name: i32): Verdict {
  if (name === Name.Table) return close(topmost(name), Mode.InBody);
  const isIgnored = isTablePart(name) || name === Name.Body || name === Name.Html;
  return isIgnored ? Verdict.Done : useBodyFostering();
}

export function startTagInTableBody(name: i32): Verdict {
  if (!isTablePart(name)) return startTagInTable(name);
  if (name !== Name.Tr && !isCell(name)) return close(rowGroup(), Mode.InTable);
  clearStackBackTo(rowGroup());
  return name === Name.Tr ? open(name, Mode.InRow) : imply(Name.Tr, Mode.InRow);
}

export function endTagInTableBody(name: i32): Verdict {
  if (isRowGroup(name)) return close(topmost(name), Mode.InTable);
  return name === Name.Table ? close(rowGroup(), Mode.InTable) : endTagInTable(name);
}

export function startTagInRow(name: i32): Verdict {
  if (!isTablePart(name)) return startTagInTable(name);
  if (!isCell(name)) return close(topmost(Name.Tr), Mode.InTableBody);
  clearStackBackTo(topmost(Name.Tr));
  return open(name, Mode.InCell);
}

export function endTagInRow(name: i32): Verdict {
  const endsRow =
    name === Name.Tr || name === Name.Table || (isRowGroup(name) && isInTableScope(topmost(name)));
  return endsRow ? close(topmost(Name.Tr), Mode.InTableBody) : endTagInTable(name);
}

export function startTagInCell(name: i32): Verdict {
  return isTablePart(name) ? close(topmostOf(Name.Td, Name.Th), Mode.InRow) : Verdict.UseBody;
}

export function endTagInCell(name: i32): Verdict {
  if (isCell(name)) return close(topmost(name), Mode.InRow);
  if ((traitsOf(name) & Trait.Fosters) === 0)
    return isTablePart(name) ? Verdict.Done : Verdict.UseBody;
  return isInTableScope(topmost(name))
    ? close(topmostOf(Name.Td, Name.Th), Mode.InRow)
    : Verdict.Done;
}

export function startTagInCaption(name: i32): Verdict {
  return isTablePart(name) ? close(topmost(Name.Caption), Mode.InTable) : Verdict.UseBody;
}

export function endTagInCaption(name: i32): Verdict {
  if (name === Name.Caption || name === Name.Table)
    return close(topmost(Name.Caption), Mode.InTable);
  return isTablePart(name) ? Verdict.Done : Verdict.UseBody;
}

export function textInColumnGroup(): Verdict {
  if (!insertLeadingSpaces()) return Verdict.Done;
  return isCurrent(Name.Colgroup) ? closeColumnGroup() : insertOnlySpaces();
}

export function startTagInColumnGroup(name: i32): Verdict {
  if (name === Name.Html || name === Name.Template) return Verdict.UseBody;
  return name === Name.Col ? open(name, Mode.InColumnGroup) : closeColumnGroup();
}

export function endTagInColumnGroup(name: i32): Verdict {
  if (name === Name.Template) return Verdict.UseBody;
  return name === Name.Col ? Verdict.Done : closeColumnGroup();
}

function closeColumnGroup(): Verdict {
  return isCurrent(Name.Colgroup) ? close(tree.current, Mode.InTable) : Verdict.Done;
}
