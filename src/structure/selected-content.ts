// A `selectedcontent` element holds a copy of the content of its select's selected option.

import { Edit } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import type { Budget } from '../budget.js';
import type { NodeEdit, NodeList } from '../kernel/nodes.js';
import type { LinkedNodes } from './linked-nodes.js';

/** As in assembly/structure/sink.ts: what a copy is charged beside its characters. */
const COPY_COST = 32;

export function checkSize(items: number, budget: Budget): void {
  budget.check(items, 'nodes and attributes', 'tree-too-large');
}

interface Select {
  selected: number;
  /** A list box selects no option by default. */
  readonly isListBox: boolean;
  readonly isMultiple: boolean;
  readonly displays: number[];
}

export class SelectedContent {
  private readonly nodes: NodeList;
  private readonly links: LinkedNodes;
  private readonly budget: Budget;
  /** By `select` element, and by each option that has been selected. */
  private readonly selects = new Map<number, Select>();
  private readonly disabledGroups = new Map<number, boolean>([[0, false]]);

  constructor(nodes: NodeList, links: LinkedNodes, budget: Budget) {
    this.nodes = nodes;
    this.links = links;
    this.budget = budget;
  }

  follow({ kind, node, target, other }: NodeEdit): void {
    if (kind === Edit.Option) this.addOption(node, this.stateOf(target), other);
    else if (kind === Edit.OptionEnd) this.closeOption(node);
    else if (kind === Edit.Display) this.addDisplay(node, this.stateOf(target));
  }

  private addOption(option: number, select: Select, group: number): void {
    const isDefault =
      select.selected === 0 &&
      !select.isListBox &&
      !this.has(option, Name.Disabled) &&
      !this.isDisabled(group);
    if (!isDefault && !this.has(option, Name.Selected)) return;
    select.selected = option;
    this.selects.set(option, select);
  }

  private closeOption(option: number): void {
    const select = this.selects.get(option);
    if (select?.selected !== option) return;
    for (const display of select.displays) this.fill(display, option);
  }

  private addDisplay(display: number, select: Select): void {
    if (select.isMultiple) return;
    select.displays.push(display);
    if (select.selected !== 0) this.fill(display, select.selected);
  }

  /** The option may lie inside the display. */
  private fill(display: number, option: number): void {
    const { links } = this;
    const holder = this.clone(display);
    const pending = [[option, holder]];
    for (const [original, parent] of pending) {
      for (let child = links.firstChild(original); child !== 0; child = links.next(child)) {
        const copy = this.clone(child);
        links.insert(copy, parent);
        if (links.firstChild(child) !== 0) pending.push([child, copy]);
      }
    }
    while (links.firstChild(display) !== 0) links.detach(links.firstChild(display));
    links.moveChildren(holder, display);
  }

  private clone(node: number): number {
    const { nodes } = this;
    const copy = nodes.clone(node);
    this.links.makeRoomFor(copy);
    this.budget.repeat(COPY_COST + nodes.lengthOf(node), 'copies of options', 'tree-too-large');
    checkSize(nodes.items, this.budget);
    return copy;
  }

  private isDisabled(group: number): boolean {
    const isDisabled = this.disabledGroups.get(group) ?? this.has(group, Name.Disabled);
    this.disabledGroups.set(group, isDisabled);
    return isDisabled;
  }

  private stateOf(element: number): Select {
    const select = this.selects.get(element) ?? {
      selected: 0,
      isListBox: Number.parseInt(this.attribute(element, Name.Size) ?? '', 10) > 1,
      isMultiple: this.has(element, Name.Multiple),
      displays: [],
    };
    this.selects.set(element, select);
    return select;
  }

  private has(element: number, name: Name): boolean {
    return this.attribute(element, name) !== undefined;
  }

  private attribute(element: number, name: Name): string | undefined {
    return this.nodes.attributesOf(element).get(name);
  }
}
