// Where the tree rules report to. They know nodes only by number, and this file turns what they say
// into the records that the job asked for: events in source order, or nodes and edits to them.

import { kindOf, nameOf, recordAt, Token } from '../core/records';
import { state } from '../core/state';
import { Area, Edit, Head, Refusal, Report, Size, TagFlag, Want } from '../layout';
import { jobWants, wantsOf } from '../lookup/traits';
import { Kind } from '../terms';
import { FormattingEntry, OpenElement } from './entries';
import { allocate } from './heap';
import { refuse } from './host';
import { tree } from './tree-state';

@unmanaged
class EditRecord {
  kind: Edit;
  time: i32;
  node: i32;
  target: i32;
  other: i32;
}

// @inline
export function buildsTree(): bool {
  return IS_WHOLE && state.report === <u8>Report.Nodes;
}

export function resetSink(): void {
  tree.reportsStart = Area.Reports;
  tree.reportsLimit = Area.Reports + Size.Reports;
  state.editsStart = Area.Edits;
  tree.editsLimit = Area.Edits + Size.Edits;
  // The document is node zero, and has no record.
  tree.nodeCount = 1;
  tree.wanted = Want.Always;
}

export function rewindSink(): void {
  tree.reportsEnd = tree.reportsStart;
  state.editsEnd = state.editsStart;
  tree.firstNodeOfBatch = tree.nodeCount;
}

/** Returns the start of an area twice as large, with the same content. */
export function doubled(start: usize, size: usize): usize {
  const larger = allocate((2 * size + Size.Vector) & -Size.Vector);
  memory.copy(larger, start, size);
  return larger;
}

function growReports(): void {
  const size = tree.reportsEnd - tree.reportsStart;
  tree.reportsStart = doubled(tree.reportsStart, size);
  tree.reportsEnd = tree.reportsStart + size;
  tree.reportsLimit = tree.reportsEnd + size;
}

/** Takes what is stored in a record that is not wanted. */
const UNWANTED = changetype<Token>(Area.Unwanted);

// @inline
function write(head: i32, start: i32, end: i32, node: i32): Token {
  if (tree.reportsEnd === tree.reportsLimit) growReports();
  const address = tree.reportsEnd;
  const record = recordAt(address);
  record.head = head;
  record.start = start;
  record.end = end;
  record.node = node;
  record.extent = tree.breaks;
  tree.reportsEnd = address + Size.Token;
  return record;
}

export function isWanted(wants: i32): bool {
  return (wants & tree.wanted) !== 0;
}

/** An element with `Want.Content` opens or closes. */
export function countContent(step: i32): void {
  state.openContent += step;
  tree.wanted = state.openContent === 0 ? Want.Always : Want.Always | Want.Inside;
}

/** Reports the next node, as a child of the current one. */
// @inline
function writeNode(head: i32, start: i32, end: i32): Token {
  const node = tree.nodeCount++;
  return write(head, start, end, buildsTree() ? tree.current.node : node);
}

// @inline
export function writeText(head: i32, start: i32, end: i32): void {
  if (isWanted(wantsOf(Head.Text >> Head.NameShift))) writeNode(head, start, end);
}

// @inline
export function writeTokenNode(token: Token, head: i32): Token {
  const record = writeNode(head, token.start, token.end);
  record.from = token.from;
  record.to = token.to;
  record.nameLength = token.nameLength;
  return record;
}

/** For a node that is not reported, but may need a number. */
export function skipNode(): Token {
  tree.nodeCount++;
  return UNWANTED;
}

export function reportToken(head: i32): Token {
  return isWanted(wantsOf(nameOf(head))) ? writeTokenNode(tree.token, head) : skipNode();
}

/** Reports an element that has no tag in the source. */
export function reportImplied(head: i32): Token {
  if (!isWanted(wantsOf(nameOf(head)))) return skipNode();
  const record = writeNode(head | TagFlag.Implied, tree.at, tree.at);
  record.from = record.to = 0;
  return record;
}

/** What a copy is charged beside any characters of its tag: a node takes more memory than an event. */
const COPY_COST = 8;
const REPEATING_COPY_COST = 32;

export function reportCopy(entry: FormattingEntry): Token {
  const repeats = (wantsOf(entry.name) & Want.Repeats) !== 0;
  state.allowance -= repeats ? REPEATING_COPY_COST + entry.length : COPY_COST;
  if (state.allowance < 0) refuse(Refusal.Repeats);
  const record = reportImplied(startTagHead(entry.name) | TagFlag.Copy);
  record.extent = entry.original;
  edit(Edit.Copy, lastNode(), entry.original);
  return record;
}

export function startTagHead(name: i32): i32 {
  return (name << Head.NameShift) | Kind.StartTag;
}

export function lastNode(): i32 {
  return tree.nodeCount - 1;
}

// @inline
export function writeEnd(
  element: OpenElement,
  head: i32,
  start: i32,
  end: i32,
  isOwnTag: bool,
): void {
  if (!buildsTree()) {
    if ((element.wants & Want.End) === 0) return;
    write(isOwnTag ? head : head | TagFlag.Implied, start, end, element.node);
  } else if ((head & TagFlag.Late) === 0) {
    const index = element.node - tree.firstNodeOfBatch;
    if (index >= 0) recordAt(tree.reportsStart + index * Size.Token).extent = tree.origin + end;
    else edit(Edit.End, element.node, tree.origin + end);
  }
}

/** `isOwnTag` says that the token in hand is the element's end tag. */
export function reportEnd(element: OpenElement, head: i32, isOwnTag: bool): void {
  writeEnd(element, head, tree.at, isOwnTag ? tree.token.end : tree.at, isOwnTag);
}

/** The element has ended, but its events are balanced only later. */
export function reportEarlyEnd(element: OpenElement, isOwnTag: bool): void {
  reportEnd(element, (element.head & ~TagFlag.Late) | TagFlag.Early, isOwnTag);
  element.head |= TagFlag.Late;
}

/** An event of `Kind.None`, up to `end`: the rules forget a formatting element that is closed. */
export function reportForgotten(name: i32, end: i32, slot: i32): void {
  if (jobWants(Want.SourceTags)) write(name << Head.NameShift, tree.at, end, 0).nameLength = slot;
}

/** For the tag that the rules have just taken. The events from `offset` on are those that it made. */
export function reportIfIgnored(tag: Token, offset: usize): void {
  for (let address = tree.reportsStart + offset; address < tree.reportsEnd; address += Size.Token) {
    if (recordAt(address).end > recordAt(address).start) return;
  }
  const kind = kindOf(tag.head) === Kind.EndTag ? Kind.EndTag : Kind.SelfClosingTag;
  writeTokenNode(tag, (tag.head & Head.Nameless) | kind | TagFlag.Ignored);
}

/** Events leave content where the source has it, so only a tree hears of edits. */
export function edit(kind: Edit, node: i32, target: i32, other: i32 = 0): void {
  if (buildsTree()) writeEdit(kind, tree.nodeCount, node, target, other);
}

export function writeEdit(kind: i32, time: i32, node: i32, target: i32, other: i32): void {
  if (state.editsEnd === tree.editsLimit) {
    const size = state.editsEnd - state.editsStart;
    state.editsStart = doubled(state.editsStart, size);
    state.editsEnd = state.editsStart + size;
    tree.editsLimit = state.editsEnd + size;
  }
  const record = changetype<EditRecord>(state.editsEnd);
  record.kind = kind;
  record.time = time;
  record.node = node;
  record.target = target;
  record.other = other;
  state.editsEnd += Size.Edit;
}
