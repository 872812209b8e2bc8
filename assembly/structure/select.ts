// Tells a tree which `select` an option or a `selectedcontent` belongs to.

import { Edit } from '../layout';
import { Name } from '../names';
import { NO_ELEMENT } from './entries';
import { rankOf, topmost, topmostOf } from './scopes';
import { buildsTree, edit } from './sink';
import { tree } from './tree-state';

/** For the option that has just been opened. */
export function reportOption(): void {
  if (!buildsTree()) return;
  const option = tree.current;
  const select = topmost(Name.Select);
  const group = rankOf(Name.Optgroup) > select.rank ? topmost(Name.Optgroup) : NO_ELEMENT;
  const barrier = max(option.namesakeBelow.rank, topmostOf(Name.Datalist, Name.Template).rank);
  if (barrier >= select.rank) return;
  if (group === NO_ELEMENT) edit(Edit.Option, option.node, select.node);
  else if (group.namesakeBelow.rank < select.rank) {
    edit(Edit.Option, option.node, select.node, group.node);
  }
}

/** For the `selectedcontent` that has just been opened. A template's content is a tree of its own. */
export function reportDisplay(): void {
  if (!buildsTree()) return;
  const display = tree.current;
  const select = topmost(Name.Select);
  const floor = rankOf(Name.Template);
  const disabler = max(
    max(select.namesakeBelow.rank, display.namesakeBelow.rank),
    rankOf(Name.Option),
  );
  if (select.rank > floor && disabler <= floor) edit(Edit.Display, display.node, select.node);
}
