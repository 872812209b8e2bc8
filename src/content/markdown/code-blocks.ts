// Preformatted text as a fenced block, without the line numbers and buttons that highlighters add.

import { Name } from '../../../assembly/names.js';
import { unitAt } from '../../built-ins.js';
import { TextBuilder } from '../../text/text-builder.js';
import { IS_PREFORMATTED } from '../box-rules.js';
import { Box } from '../boxes.js';
import { readStyle } from '../inline-style.js';
import type { Outline } from '../outline.js';
import { Unit, type UnitBuffer } from '../unit-buffer.js';
import type { Containers } from './containers.js';
import { grouped } from './scripts.js';

const SHORTEST_FENCE = 3;
const LINE_END = /\r\n?|\n/g;
/** Pygments, Chroma, Rouge, Prism and react-syntax-highlighter. */
const LINE_NUMBER = /(?:^|\s)(?:lnt?|line-?(?:nos?|num(?:ber)?))(?:\s|$)/i;
const NUMBER = /^\s*\d+[\s.:|]*$/;

/** The text of the box that starts at `first` and ends at `last`. */
export function codeOf(outline: Outline, first: number, last: number): string {
  const { tree } = outline;
  const code = new TextBuilder();
  let isAtLineStart = true;
  let isAtCellStart = false;
  // A highlighter that makes a block of each line may end it with a break, a line feed, or both.
  let owesLineEnd = false;
  for (let item = first + 1; item < last; item++) {
    const box = outline.box(item);
    let text: string = box === Box.Break ? '\n' : box === Box.Cell && !isAtLineStart ? '\t' : '';
    if (box >= Box.Space && box < Box.End) text = tree.text(outline.node(item));
    else if (isOrnament(outline, item)) item = outline.endOf(item);
    else if (box === Box.Phrase && tree.name(outline.node(item)) === Name.Sup) {
      const script = outline.shortText(item, 1);
      if (script !== undefined) [text, item] = [`^${grouped(script)}`, outline.endOf(item)];
    } else if (startsLine(box & ~Box.End)) owesLineEnd = !isAtLineStart;
    // In `<pre><table><td> <b>`, the space is the page's indentation.
    const isIndentation =
      box >= Box.Space &&
      box <= Box.Text &&
      (isAtLineStart || owesLineEnd || isAtCellStart) &&
      text.trim() === '';
    if (text === '' || isIndentation) continue;
    if (owesLineEnd && !text.startsWith('\n')) code.append('\n');
    code.append(text);
    owesLineEnd = false;
    isAtLineStart = text.endsWith('\n');
    isAtCellStart = box === Box.Cell;
  }
  return code.take().trimEnd();
}

function startsLine(box: Box): boolean {
  return (
    box === Box.Float ||
    (box >= Box.Block && box <= Box.Piece) ||
    box === Box.Table ||
    box === Box.Row
  );
}

function isOrnament(outline: Outline, item: number): boolean {
  const { tree } = outline;
  const element = outline.node(item);
  if (outline.box(item) >= Box.Replaced) return false;
  if (isGutter(outline, item)) return true;
  if (tree.name(element) === Name.Button)
    return /^\s*(?:copy|$)/i.test(outline.shortText(item, 8) ?? '');
  const isAnchor = tree.name(element) === Name.A;
  if ((tree.isPlain(element) && !isAnchor) || !NUMBER.test(outline.shortText(item, 3) ?? ''))
    return false;
  // rustdoc links each number to its line, and Hugo keeps it from being selected.
  if (isAnchor) return /^#[\w-]*\d$/.test(tree.attribute(element, Name.Href) ?? '');
  const style = readStyle(tree.attribute(element, Name.Style), /user-select/);
  return (
    style['user-select'] === 'none' || LINE_NUMBER.test(tree.attribute(element, Name.Class) ?? '')
  );
}

/** The first cell of a row, if it only counts up and the next starts with code. */
export function isGutter(outline: Outline, item: number): boolean {
  const { tree } = outline;
  if (outline.box(item) !== Box.Cell || outline.box(item - 1) !== Box.Row) return false;
  let end = item + 1;
  for (; outline.box(end) !== Box.Cell + Box.End; end++)
    if (outline.box(end) === Box.Table) return false;
  if (outline.box(end + 1) !== Box.Cell) return false;
  for (let next = end + 2; outline.box(next) === Box.Block; next++)
    if (IS_PREFORMATTED[tree.name(outline.node(next))]) return countsUp(outline, item + 1, end);
  return false;
}

function countsUp(outline: Outline, first: number, end: number): boolean {
  let last = -1;
  for (let item = first; item < end; item++) {
    const box = outline.box(item);
    if (box < Box.Text || box >= Box.End) continue;
    for (const [word] of outline.tree.text(outline.node(item)).matchAll(/\S+/g)) {
      if (!/^\d+$/.test(word) || (last >= 0 && Number(word) !== last + 1)) return false;
      last = Number(word);
    }
  }
  return last >= 0;
}

/** The innermost `pre` or `code` that the block starts with. */
export function innerElementOf(outline: Outline, first: number): number {
  const { tree } = outline;
  let inner = outline.node(first);
  for (let item = first + 1; item < Math.min(first + 8, outline.length); item++) {
    const name = tree.name(outline.node(item));
    if (outline.box(item) < Box.End && (name === Name.Code || name === Name.Pre))
      inner = outline.node(item);
    if (outline.node(item) === outline.node(first) || name === Name.Code) break;
  }
  return inner;
}

export function writeFence(
  code: string,
  language: string,
  containers: Containers,
  out: UnitBuffer,
): void {
  if (code === '') return;
  const fence = '`'.repeat(Math.max(mostBackticks(code) + 1, SHORTEST_FENCE));
  containers.startBlock();
  out.write(fence + language);
  for (let start = 0; start < code.length;) {
    LINE_END.lastIndex = start;
    const next = LINE_END.test(code) ? LINE_END.lastIndex : code.length;
    let end = next;
    while (end > start && isLineEnd(unitAt(code, end - 1))) end--;
    if (end === start) containers.writeEmptyLine();
    else containers.startLine();
    out.write(code, start, end);
    start = next;
  }
  containers.startLine();
  out.write(fence);
}

function isLineEnd(unit: Unit): boolean {
  return unit === Unit.LineFeed || unit === Unit.Return;
}

function mostBackticks(code: string): number {
  let most = 0;
  for (let start = code.indexOf('`'); start >= 0;) {
    let end = start + 1;
    while (unitAt(code, end) === Unit.Backtick) end++;
    most = Math.max(most, end - start);
    start = code.indexOf('`', end);
  }
  return most;
}
