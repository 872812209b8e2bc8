// A `selectedcontent` element holds a copy of the content of its select's selected option.

import type { Element } from 'domhandler';
import { Name } from '../../assembly/names.js';
import type { Copier } from './copies.js';
import type { OpenElement, OpenElements } from './open-elements.js';

interface Select {
  selected: Element | undefined;
  /** A list box selects no option by default. */
  readonly isListBox: boolean;
  readonly displays: Element[];
}

const OPTION_BARRIERS = [Name.Option, Name.Datalist, Name.Template];

export class SelectedContent {
  private readonly stack: OpenElements;
  private readonly copier: Copier;
  /** By `select` element, and by each option that has been selected. */
  private selects: Map<Element, Select> | undefined = undefined;

  constructor(stack: OpenElements, copier: Copier) {
    this.stack = stack;
    this.copier = copier;
  }

  /** Call it before the option is pushed. */
  addOption(option: Element): void {
    const { stack } = this;
    const owner = stack.find(Name.Select);
    if (owner === undefined || stack.rankOf(stack.topmostOf(OPTION_BARRIERS)) > owner.rank) return;
    const group = stack.rankOf(Name.Optgroup) > owner.rank ? stack.find(Name.Optgroup) : undefined;
    if ((group?.namesakeBelow?.rank ?? 0) > owner.rank) return;
    const select = this.stateOf(owner);
    const isDefault =
      select.selected === undefined &&
      !select.isListBox &&
      option.attribs.disabled === undefined &&
      group?.element.attribs.disabled === undefined;
    if (!isDefault && option.attribs.selected === undefined) return;
    select.selected = option;
    this.selects?.set(option, select);
  }

  closeOption(option: Element): void {
    const select = this.selects?.get(option);
    if (select?.selected !== option) return;
    for (const display of select.displays) this.copier.replaceChildrenWithCopies(display, option);
  }

  /** Takes the `selectedcontent` that has just been pushed. */
  addDisplay(display: OpenElement): void {
    const { stack } = this;
    // A template's content is a tree of its own.
    const isAncestor = (entry: OpenElement | undefined): entry is OpenElement =>
      entry !== undefined && entry.rank > stack.rankOf(Name.Template);
    const owner = stack.find(Name.Select);
    if (!isAncestor(owner) || owner.element.attribs.multiple !== undefined) return;
    const disablers = [owner.namesakeBelow, display.namesakeBelow, stack.find(Name.Option)];
    if (disablers.some(isAncestor)) return;
    const { displays, selected } = this.stateOf(owner);
    displays.push(display.element);
    if (selected !== undefined) this.copier.replaceChildrenWithCopies(display.element, selected);
  }

  private stateOf({ element }: OpenElement): Select {
    this.selects ??= new Map();
    let select = this.selects.get(element);
    if (select === undefined) {
      const isListBox = Number.parseInt(element.attribs.size, 10) > 1;
      select = { selected: undefined, isListBox, displays: [] };
      this.selects.set(element, select);
    }
    return select;
  }
}
