// Quotes and list items, which put a prefix before each of their lines. Nothing is written for one
// until it has content.

import { Unit, type UnitBuffer } from '../unit-buffer.js';

/** What lies deeper comes to stand beside its parent, so no line grows with the depth. */
const LONGEST_PREFIX = 40;
const HIGHEST_NUMBER = 999_999_999;

export class List {
  readonly isOrdered: boolean;
  next: number;
  /** It directly follows a list of its kind, which only another marker keeps apart from it. */
  hasOtherMarker = false;
  lastItem: Container | undefined = undefined;

  constructor(isOrdered: boolean, start: number) {
    this.isOrdered = isOrdered;
    this.next = start;
  }
}

export class Container {
  readonly parent: Container | undefined;
  readonly depth: number;
  /** A quote has none. */
  readonly list: List | undefined;
  readonly number: number;
  /** For every line but its first, with those of its parents. */
  readonly prefix: string;

  constructor(parent: Container | undefined, list: List | undefined, number: number) {
    this.parent = parent;
    this.depth = parent === undefined ? 0 : parent.depth + 1;
    this.list = list;
    this.number = Math.min(Math.max(number, 0), HIGHEST_NUMBER);
    this.prefix = parent === undefined ? '' : parent.prefix + this.ownPrefix();
  }

  /** For its first line. */
  marker(): string {
    const { list } = this;
    if (list === undefined) return '> ';
    if (list.isOrdered) return `${this.number}${list.hasOtherMarker ? ')' : '.'} `;
    return list.hasOtherMarker ? '* ' : '- ';
  }

  private ownPrefix(): string {
    if (this.list === undefined) return '> ';
    return this.list.isOrdered ? ' '.repeat(this.marker().length) : '  ';
  }
}

export class Containers {
  current: Container = new Container(undefined, undefined, 0);
  private readonly out: UnitBuffer;
  /** That of the last block. */
  private written = this.current;
  private followsTable = false;

  constructor(out: UnitBuffer) {
    this.out = out;
  }

  /** Without a list, it is a quote. */
  enter(list: List | undefined): void {
    let parent = this.current;
    while (parent.prefix.length >= LONGEST_PREFIX) parent = parent.parent as Container;
    this.current = new Container(parent, list, list === undefined ? 0 : list.next++);
    if (list !== undefined) list.lastItem = this.current;
  }

  /** Whether nothing has been written since the end of `container`, and something in it. */
  wasLastIn(container: Container): boolean {
    return ancestorAt(this.written, container.depth) === container;
  }

  /** The current container is an item in which nothing has been written. */
  get isEmptyItem(): boolean {
    return this.current.list !== undefined && !this.wasLastIn(this.current);
  }

  writeEmptyItem(): void {
    const { parent, list } = this.current;
    // Three bullets alone on a line would be a rule.
    if (parent?.parent !== undefined && !this.wasLastIn(parent.parent)) return;
    this.startBlock(false, false);
    this.out.length--;
    // A list that follows it would read as indented code inside it.
    if (list !== undefined) list.lastItem = undefined;
  }

  /** Writes what comes between the last block and the text of a new one. */
  startBlock(isTable = false, hasText = true): void {
    const { out, current, written } = this;
    let shared = ancestorAt(current, written.depth);
    for (let other = ancestorAt(written, shared.depth); other !== shared;) {
      other = other.parent as Container;
      shared = shared.parent as Container;
    }
    const entered = shared === current ? undefined : ancestorAt(current, shared.depth + 1);
    const left = shared === written ? undefined : ancestorAt(written, shared.depth + 1);
    const list = entered?.list;
    if (list !== undefined && list !== left?.list && list.isOrdered === left?.list?.isOrdered)
      list.hasOtherMarker = !left.list.hasOtherMarker;
    if (out.length > 0) {
      if (!this.isTight(entered, left, hasText)) this.writeEmptyLine(shared);
      out.push(Unit.LineFeed);
    }
    if (shared.depth > 0) out.write(shared.prefix);
    this.writeMarkers(current, shared);
    this.written = current;
    this.followsTable = isTable;
  }

  /** Within a block. */
  startLine(): void {
    this.out.push(Unit.LineFeed);
    this.out.write(this.written.prefix);
  }

  writeEmptyLine({ prefix }: Container = this.written): void {
    this.out.push(Unit.LineFeed);
    if (prefix !== '') this.out.write(prefix, 0, prefix.lastIndexOf('>') + 1);
  }

  /** An item needs no empty line after its sibling, nor the first of a list after its parent's text. */
  private isTight(
    entered: Container | undefined,
    left: Container | undefined,
    hasText: boolean,
  ): boolean {
    if (entered?.list === undefined) return false;
    if (entered.list === left?.list) return true;
    const canInterrupt = hasText && (!entered.list.isOrdered || entered.number === 1);
    return (
      canInterrupt && left === undefined && !this.followsTable && entered.parent?.list !== undefined
    );
  }

  private writeMarkers(container: Container, shared: Container): void {
    if (container === shared) return;
    this.writeMarkers(container.parent as Container, shared);
    this.out.write(container.marker());
  }
}

/** The container itself, if it is no deeper. */
function ancestorAt(container: Container, depth: number): Container {
  let ancestor = container;
  while (ancestor.depth > depth) ancestor = ancestor.parent as Container;
  return ancestor;
}
