// The stack of open elements. No question walks it: each name has a chain of its open elements, and
// each entry knows the rank of the nearest boundary of each kind. It is a linked list because the
// adoption agency edits its middle. Popped entries stay linked above the top, to be used again.

import type { Element, ParentNode } from 'domhandler';
import { Name } from '../../assembly/names.js';
import { NAMES } from '../kernel/names.js';
import type { FormattingEntry } from './active-formatting.js';
import { Trait } from './traits.js';

export class OpenElement {
  element: Element;
  /** Takes the children: the element, or a template's content. */
  container: ParentNode;
  /** The `Name` of a known HTML element, or else a number from `keyOf`. */
  key: number = Name.Unknown;
  traits: number = Trait.None;
  /** Grows upwards. A formatting element that was moved onto a block shares the block's rank. */
  rank = 0;
  // The ranks of the nearest such entries at or below this one.
  scopeRank = 0;
  itemScopeRank = 0;
  specialRank = 0;
  htmlRank = 0;
  /** The bottom entry, which stands for the document, is below itself. */
  below: OpenElement = this;
  above: OpenElement | undefined = undefined;
  namesakeBelow: OpenElement | undefined = undefined;
  namesakeAbove: OpenElement | undefined = undefined;
  formatting: FormattingEntry | undefined = undefined;

  constructor(element: Element, container: ParentNode) {
    this.element = element;
    this.container = container;
  }

  inheritRanks(): void {
    const { below, rank, traits } = this;
    this.scopeRank = (traits & Trait.Scope) !== 0 ? rank : below.scopeRank;
    this.itemScopeRank = (traits & Trait.ItemScope) !== 0 ? rank : below.itemScopeRank;
    this.specialRank = (traits & Trait.Special) !== 0 ? rank : below.specialRank;
    this.htmlRank = (traits & Trait.Foreign) === 0 ? rank : below.htmlRank;
  }
}

export class OpenElements {
  current: OpenElement;
  depth = 0;
  private readonly topmost = new Array<OpenElement | undefined>(NAMES.length);
  private htmlKeys: Map<string, number> | undefined = undefined;
  private foreignKeys: Map<string, number> | undefined = undefined;
  private readonly onOptionClosed: (option: Element) => void;

  constructor(bottom: OpenElement, onOptionClosed: (option: Element) => void) {
    this.current = bottom;
    this.onOptionClosed = onOptionClosed;
  }

  /** The key of an unknown HTML name, or of any foreign name, in lower case. */
  keyOf(name: string, isForeign: boolean): number {
    this.htmlKeys ??= new Map();
    this.foreignKeys ??= new Map();
    const keys = isForeign ? this.foreignKeys : this.htmlKeys;
    let key = keys.get(name);
    if (key === undefined) {
      key = this.topmost.push(undefined) - 1;
      keys.set(name, key);
    }
    return key;
  }

  find(key: number): OpenElement | undefined {
    return this.topmost[key];
  }

  has(key: number): boolean {
    return this.topmost[key] !== undefined;
  }

  /** Of the topmost element with this key, or -1. */
  rankOf(key: number): number {
    const entry = this.topmost[key];
    return entry === undefined ? -1 : entry.rank;
  }

  /** The name whose element is the topmost, or `Name.Unknown` if none is open. */
  topmostOf(names: readonly Name[]): Name {
    let found = Name.Unknown;
    for (const name of names) {
      if (this.rankOf(name) > this.rankOf(found)) found = name;
    }
    return found;
  }

  hasInScope(name: Name): boolean {
    return this.rankOf(name) >= this.current.scopeRank;
  }

  hasParagraphInButtonScope(): boolean {
    return this.hasInScope(Name.P) && this.rankOf(Name.P) > this.rankOf(Name.Button);
  }

  hasItemInListScope(): boolean {
    const listRank = Math.max(this.rankOf(Name.Ol), this.rankOf(Name.Ul));
    return this.hasInScope(Name.Li) && this.rankOf(Name.Li) > listRank;
  }

  hasInTableScope(name: Name): boolean {
    return this.rankOf(name) >= Math.max(this.rankOf(Name.Table), this.rankOf(Name.Template), 0);
  }

  push(element: Element, key: number, traits: number): OpenElement {
    const below = this.current;
    below.above ??= new OpenElement(element, element);
    const entry = below.above;
    entry.element = entry.container = element;
    entry.key = key;
    entry.traits = traits;
    entry.below = below;
    entry.rank = below.rank + 1;
    entry.inheritRanks();
    this.linkNamesakes(this.topmost[key], entry, undefined);
    this.current = entry;
    this.depth++;
    return entry;
  }

  pop(): void {
    const entry = this.current;
    this.current = entry.below;
    this.close(entry);
  }

  /** Pops elements until one with this key, which must be open, has been popped. */
  popThrough(key: number): void {
    while (this.current.key !== key) this.pop();
    this.pop();
  }

  popDownTo(rank: number): void {
    while (this.current.rank > rank) this.pop();
  }

  generateImpliedEndTags(except: Name = Name.Unknown): void {
    while ((this.current.traits & Trait.ImpliedEnd) !== 0 && this.current.key !== except)
      this.pop();
  }

  remove(entry: OpenElement): void {
    if (entry === this.current) {
      this.pop();
      return;
    }
    this.unlink(entry);
    this.close(entry);
    this.refreshRanksAbove(entry.below);
  }

  /** Moves a formatting element up, to just above `block`. */
  moveAbove(entry: OpenElement, block: OpenElement): void {
    let { namesakeBelow, namesakeAbove } = entry;
    this.unlink(entry);
    this.unlinkNamesakes(entry);
    this.refreshRanksAbove(entry.below);
    while (namesakeAbove !== undefined && namesakeAbove.rank < block.rank) {
      namesakeBelow = namesakeAbove;
      namesakeAbove = namesakeAbove.namesakeAbove;
    }
    this.linkNamesakes(namesakeBelow, entry, namesakeAbove);
    entry.below = block;
    entry.above = block.above;
    if (block.above !== undefined) block.above.below = entry;
    block.above = entry;
    entry.rank = block.rank;
    entry.inheritRanks();
    if (this.current === block) this.current = entry;
  }

  private close(entry: OpenElement): void {
    this.depth--;
    this.unlinkNamesakes(entry);
    if (entry.formatting !== undefined) {
      entry.formatting.open = undefined;
      entry.formatting = undefined;
    }
    if (entry.key === Name.Option) this.onOptionClosed(entry.element);
  }

  private unlink({ below, above }: OpenElement): void {
    below.above = above;
    if (above !== undefined) above.below = below;
  }

  private linkNamesakes(
    below: OpenElement | undefined,
    entry: OpenElement,
    above: OpenElement | undefined,
  ): void {
    entry.namesakeBelow = below;
    entry.namesakeAbove = above;
    if (below !== undefined) below.namesakeAbove = entry;
    if (above !== undefined) above.namesakeBelow = entry;
    else this.topmost[entry.key] = entry;
  }

  private unlinkNamesakes({ key, namesakeBelow, namesakeAbove }: OpenElement): void {
    if (namesakeBelow !== undefined) namesakeBelow.namesakeAbove = namesakeAbove;
    if (namesakeAbove !== undefined) namesakeAbove.namesakeBelow = namesakeBelow;
    else this.topmost[key] = namesakeBelow;
  }

  /** Goes only as far as a removal has an effect. No removed element is a `Trait.Scope`. */
  private refreshRanksAbove(start: OpenElement): void {
    for (let entry = start; entry !== this.current && entry.above !== undefined; ) {
      entry = entry.above;
      const before = entry.itemScopeRank + entry.specialRank + entry.htmlRank;
      entry.inheritRanks();
      // Ranks only fall, so an equal sum means that none has changed.
      if (entry.itemScopeRank + entry.specialRank + entry.htmlRank === before) return;
    }
  }
}
