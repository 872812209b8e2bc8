// Which checkboxes, radio buttons and options are checked once a page has been parsed.

import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import { elementsNamed } from '../structure/document-elements.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { decodeName } from '../text/names.js';
import { StringMap } from '../text/string-map.js';
import { NodeTable } from './node-table.js';
import { NONE, nextNode } from './walk.js';

const LIST_BOX_SIZE = /^[\t\n\f\r ]*\+?0*(?:[2-9]|1\d)/;

/** It has a one for each that is checked. */
export function findChecked(tree: FlatTree): NodeTable {
  const checked = new NodeTable(tree.count, Uint8Array);
  checkInputs(tree, checked);
  checkOptions(tree, checked);
  return checked;
}

function has(tree: FlatTree, element: number, name: Name): boolean {
  return tree.attribute(element, name) !== undefined;
}

/** Of a group of radio buttons, only the one that was parsed last stays checked. */
function checkInputs(tree: FlatTree, checked: NodeTable): void {
  const owners = new FormOwners(tree);
  const lastOfGroup = new StringMap<number>();
  for (const input of elementsNamed(tree, Name.Input)) {
    if (!has(tree, input, Name.Checked)) continue;
    const type = decodeName(tree.attribute(input, Name.Type) ?? '');
    const name = tree.attribute(input, Name.Name) ?? '';
    if (type !== 'checkbox' && type !== 'radio') continue;
    checked.set(input, 1);
    if (type === 'checkbox' || name === '') continue;
    const group = `${owners.of(input)} ${name}`;
    const rival = lastOfGroup.get(group);
    const isLater = rival === undefined || tree.nodes.start(rival) <= tree.nodes.start(input);
    if (rival !== undefined) checked.set(isLater ? rival : input, 0);
    if (isLater) lastOfGroup.set(group, input);
  }
}

/** As in `DOMParser`, a form that ended early does not own the controls that follow it. */
class FormOwners {
  private readonly tree: FlatTree;
  private byId: StringMap<number> | undefined = undefined;

  constructor(tree: FlatTree) {
    this.tree = tree;
  }

  of(input: number): number {
    const { tree } = this;
    const id = tree.attribute(input, Name.Form);
    if (id !== undefined) return this.withId(id);
    let form = tree.parent(input);
    while (form !== NONE && !tree.isHtml(form, Name.Form)) form = tree.parent(form);
    return form;
  }

  private withId(id: string): number {
    this.byId ??= this.findIds();
    const element = this.byId.get(id) ?? NONE;
    return this.tree.isHtml(element, Name.Form) ? element : NONE;
  }

  private findIds(): StringMap<number> {
    const { tree } = this;
    const byId = new StringMap<number>();
    for (let node = 1; node < tree.count; node = nextNode(tree, node)) {
      const id = tree.isElement(node) && tree.attribute(node, Name.Id);
      if (id && !byId.has(id)) byId.set(id, node);
    }
    return byId;
  }
}

/** A select without `multiple` has its last selected option or, as a drop-down, its first enabled one. */
function checkOptions(tree: FlatTree, checked: NodeTable): void {
  const chosen = new Map<number, number>();
  for (const option of elementsNamed(tree, Name.Option)) {
    const { select, group } = listOf(tree, option);
    const isSelected = has(tree, option, Name.Selected);
    if (select === NONE || has(tree, select, Name.Multiple)) {
      if (isSelected) checked.set(option, 1);
    } else if (isSelected || (!chosen.has(select) && mayBeDefault(tree, option, group, select))) {
      chosen.set(select, option);
    }
  }
  for (const option of chosen.values()) checked.set(option, 1);
}

function mayBeDefault(tree: FlatTree, option: number, group: number, select: number): boolean {
  return (
    !has(tree, option, Name.Disabled) &&
    (group === NONE || !has(tree, group, Name.Disabled)) &&
    !LIST_BOX_SIZE.test(tree.attribute(select, Name.Size) ?? '')
  );
}

function listOf(tree: FlatTree, option: number): { select: number; group: number } {
  let group = NONE;
  for (let above = tree.parent(option); above !== NONE; above = tree.parent(above)) {
    const name = tree.namespace(above) === Namespace.Html ? tree.name(above) : Name.Unknown;
    if (name === Name.Select) return { select: above, group };
    if (name === Name.Datalist || name === Name.Option) break;
    if (name !== Name.Optgroup) continue;
    if (group !== NONE) break;
    group = above;
  }
  return { select: NONE, group };
}
