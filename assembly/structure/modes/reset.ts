// "Reset the insertion mode appropriately".

import { nameOf } from '../../core/records';
import { Name } from '../../names';
import { higher, topmost, topmostOf } from '../scopes';
import { Mode, switchTo, tree } from '../tree-state';

export function resetInsertionMode(): void {
  const inRow = higher(
    topmostOf(Name.Td, Name.Th, Name.Tr),
    topmostOf(Name.Tbody, Name.Thead, Name.Tfoot),
  );
  const inTable = higher(inRow, topmostOf(Name.Caption, Name.Colgroup, Name.Table));
  const outside = higher(
    topmostOf(Name.Template, Name.Head, Name.Body),
    topmostOf(Name.Frameset, Name.Html),
  );
  const decider = higher(inTable, outside);
  let name = nameOf(decider.head);
  if (decider === topmost(Name.Html) && tree.isFragment) {
    name = tree.context;
    // No tag can close the context, so a cell or a head has no rules of its own there.
    if (name === Name.Td || name === Name.Th || name === Name.Head) name = Name.Body;
  }
  switchTo(name === Name.Template ? <Mode>decider.mode : modeInside(name));
}

function modeInside(name: i32): Mode {
  switch (name) {
    case Name.Td:
    case Name.Th:
      return Mode.InCell;
    case Name.Tr:
      return Mode.InRow;
    case Name.Tbody:
    case Name.Thead:
    case Name.Tfoot:
      return Mode.InTableBody;
    case Name.Caption:
      return Mode.InCaption;
    case Name.Colgroup:
      return Mode.InColumnGroup;
    case Name.Table:
      return Mode.InTable;
    case Name.Head:
      return Mode.InHead;
    case Name.Frameset:
      return Mode.InFrameset;
    case Name.Html:
      return tree.head === 0 ? Mode.BeforeHead : Mode.AfterHead;
    default:
      return Mode.InBody;
  }
}
