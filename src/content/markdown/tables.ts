// Tells a table of data from one that lays out the page, and finds the column of each cell.

import { Name } from '../../../assembly/names.js';
import { Trait } from '../../../assembly/traits.js';
import { TRAITS } from '../../kernel/element-traits.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { IS_PREFORMATTED } from '../box-rules.js';
import { Box } from '../boxes.js';
import { readStyle } from '../inline-style.js';
import type { Outline } from '../outline.js';
import { codeOf, isGutter } from './code-blocks.js';

const FOR_LAYOUT = /^(?:presentation|none)$/i;
/** In a table without headers, a cell with more blocks and line breaks holds a part of the page. */
const MOST_BREAKS_IN_CELL = 4;
/** The Standard's limit. */
const WIDEST_SPAN = 1000;
/** Markdown has no spans, so they become empty cells. Past this many for each cell, it is no grid. */
const SLOTS_PER_CELL = 16;
/** The steps that finding the columns may take for each cell. */
const STEPS_PER_CELL = 128;
/** Longer code keeps its lines, and the table gives way. */
const SHORT_CODE = /^[^\n]{0,120}(?:\n[^\n]{0,120}){0,2}$/;
const RULES: Readonly<Record<string, string>> = { left: ':--', center: ':-:', right: '--:' };

export interface Grid {
  readonly width: number;
  /** For each cell in order. */
  readonly columns: readonly number[];
  /** The first row is the header. Otherwise Markdown needs an empty one. */
  readonly hasHeader: boolean;
  /** For each column, its part of the line under the header. */
  readonly rules: readonly string[];
}

/** The elements of the cells, row by row. */
type Rows = number[][];

/** For the table that starts at `first`. Gives nothing if it is to be written as its blocks. */
export function findGrid(outline: Outline, first: number): Grid | undefined {
  const { tree } = outline;
  if (FOR_LAYOUT.test(tree.attribute(outline.node(first), Name.Role) ?? '')) return undefined;
  const rows = findRowsOfData(outline, first);
  const starts = rows && findStarts(tree, rows);
  if (rows === undefined || starts === undefined) return undefined;
  // A column in which no cell starts has no width.
  const used = [...new Set(starts)].sort((left, right) => left - right);
  const width = used.length;
  if (width * rows.length > SLOTS_PER_CELL * starts.length) return undefined;
  const hasHeader =
    tree.name(tree.parent(tree.parent(rows[0][0]))) === Name.Thead ||
    tree.name(rows[0].at(-1) as number) === Name.Th;
  if (!hasHeader && width < 2) return undefined;
  const columnOf = new Map(used.map((start, column) => [start, column]));
  const columns = starts.map((start) => columnOf.get(start) as number);
  return { width, columns, hasHeader, rules: findRules(tree, rows, columns, width) };
}

/** A column is aligned as its cell in the second row is, or else as that in the first. */
function findRules(tree: FlatTree, rows: Rows, columns: number[], width: number): string[] {
  const rules = new Array<string>(width).fill('---');
  for (const [index, cell] of rows.slice(0, 2).flat().entries()) {
    const style = readStyle(tree.attribute(cell, Name.Style), /text-align/i);
    const side = (style['text-align'] ?? tree.attribute(cell, Name.Align))?.toLowerCase() ?? '';
    if (Object.hasOwn(RULES, side) && spanOf(tree, cell, Name.Colspan) <= 1)
      rules[columns[index]] = RULES[side];
  }
  return rules;
}

/** It stops at the first table inside, so nested tables take linear time. */
function findRowsOfData(outline: Outline, first: number): Rows | undefined {
  const { tree } = outline;
  const rows: Rows = [];
  let row: number[] | undefined;
  let isInCell = false;
  let hasHeaders = false;
  let isBusy = false;
  let breaks = 0;
  for (let item = first + 1; outline.box(item) !== Box.Table + Box.End; item++) {
    const box = outline.box(item);
    const name = tree.name(outline.node(item));
    if (box === Box.Table || (isInCell && (box === Box.Row || box === Box.Cell))) return undefined;
    if (box === Box.Row) {
      row = [];
    } else if (box === Box.Row + Box.End) {
      if (row?.length) rows.push(row);
      row = undefined;
    } else if (box === Box.Cell) {
      if (row === undefined) return undefined;
      if (isGutter(outline, item)) return undefined;
      row.push(outline.node(item));
      hasHeaders ||= name === Name.Th;
      isInCell = true;
      breaks = 0;
    } else if (box === Box.Cell + Box.End) {
      isInCell = false;
    } else if (!isInCell) {
      // Only a caption before the rows has a place outside the grid.
      const isContent = box < Box.Space && box !== Box.Phrase;
      if (isContent && (row !== undefined || rows.length > 0)) return undefined;
    } else if (box === Box.Block && IS_PREFORMATTED[name]) {
      const last = outline.endOf(item);
      if (!SHORT_CODE.test(codeOf(outline, item, last))) return undefined;
      item = last;
    } else if (box === Box.Block || box === Box.Paragraph || box === Box.Break) {
      if (name === Name.Blockquote || TRAITS[name] & Trait.Heading) return undefined;
      isBusy ||= name === Name.Li || ++breaks > MOST_BREAKS_IN_CELL;
    }
  }
  return hasHeaders || (rows.length > 1 && !isBusy) ? rows : undefined;
}

/** Where each cell starts, with spans as a browser lays them out. */
function findStarts(tree: FlatTree, rows: Rows): number[] | undefined {
  const starts: number[] = [];
  /** By column, the first row that no cell from above reaches. */
  let freeFrom: number[] = [];
  let steps = WIDEST_SPAN;
  let section = 0;
  for (const [row, cells] of rows.entries()) {
    const ownSection = tree.parent(tree.parent(cells[0]));
    if (ownSection !== section) freeFrom = [];
    section = ownSection;
    let column = 0;
    for (const cell of cells) {
      steps += STEPS_PER_CELL;
      for (; freeFrom[column] > row; column++) steps--;
      starts.push(column);
      const end = column + Math.min(spanOf(tree, cell, Name.Colspan) || 1, WIDEST_SPAN);
      const height = spanOf(tree, cell, Name.Rowspan) || rows.length;
      for (; height > 1 && freeFrom.length < end; steps--) freeFrom.push(0);
      for (; height > 1 && column < end; column++, steps--) freeFrom[column] = row + height;
      column = end;
      if (steps < 0) return undefined;
    }
  }
  return starts;
}

function spanOf(tree: FlatTree, cell: number, name: Name): number {
  const value = tree.attribute(cell, name);
  const span = value === undefined ? 1 : Number.parseInt(value, 10);
  return span >= 0 ? span : 1;
}
