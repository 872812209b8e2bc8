// One page's results as pieces of output, none of which is long.

import { LineIndex, type Position } from '../text/line-index.js';
import {
  jsonString,
  pipedProse,
  printable,
  printableProse,
  singleLine,
} from '../text/printable.js';
import { slicesOf } from '../text/slices.js';
import type { Command, Format } from './command.js';
import { memberPieces, shortMembers } from './json.js';

/** A longer cell pushes the rest of its own row to the right, and leaves the column as it is. */
const WIDEST_COLUMN = 60;
/** Columns are lined up over this many rows at a time. */
const ROWS_PER_TABLE = 10_000;
const GAP = '  ';
const ON_TERMINAL = { line: printable, document: printableProse };
const IN_PIPE = { line: singleLine, document: pipedProse };

export class Formatter {
  private readonly lines = new LineIndex();
  private readonly command: Command;
  private readonly source: string;
  private readonly isOnTerminal: boolean;
  private hasHeading = false;

  constructor(command: Command, source: string, isOnTerminal: boolean) {
    this.isOnTerminal = isOnTerminal;
    this.command = command;
    this.source = source;
  }

  hear(text: string): void {
    this.lines.append(text);
  }

  *pieces(format: Format, results: readonly object[]): Iterable<string> {
    yield* this[format](results);
    const last = results.at(-1);
    if (last !== undefined && format !== 'plain' && !this.command.isOutOfOrder)
      this.lines.forgetBefore(this.command.offsetOf?.(last) ?? 0);
  }

  private *plain(results: readonly object[]): Iterable<string> {
    const escapes = this.isOnTerminal ? ON_TERMINAL : IN_PIPE;
    for (const result of results) {
      const kind = this.command.plainKind?.(result);
      const show = kind === undefined ? printable : escapes[kind];
      for (const [index, cell] of [this.command.plain(result)].flat().entries()) {
        if (index > 0) yield '\t';
        for (const slice of slicesOf(cell)) yield show(slice);
      }
      yield '\n';
    }
  }

  private *jsonl(results: readonly object[]): Iterable<string> {
    const opening = `{"source":${jsonString(this.source)},`;
    for (const result of results) {
      const at = this.locate(result);
      const start = at ? `${opening}"line":${at.line},"column":${at.column},` : opening;
      const json = shortMembers(start, result);
      if (json === undefined) yield* memberPieces(start, result);
      yield `${json ?? ''}\n`;
    }
  }

  private *table(results: readonly object[]): Iterable<string> {
    for (let start = 0; start < results.length; start += ROWS_PER_TABLE) {
      if (!this.hasHeading) yield `${printable(this.source)}\n`;
      this.hasHeading = true;
      const rows = results.slice(start, start + ROWS_PER_TABLE).map((result) => this.row(result));
      const widths = rows[0].map((_, column) => widthOf(rows, column));
      for (const row of rows) yield* rowPieces(row, widths);
    }
  }

  private row(result: object): string[] {
    const at = this.locate(result);
    const cells = this.command.cells(result);
    return at ? [`${at.line}:${at.column}`, ...cells] : cells;
  }

  private locate(result: object): Position | undefined {
    const offset = this.command.offsetOf?.(result);
    return offset === undefined ? undefined : this.lines.locate(offset);
  }
}

function widthOf(rows: string[][], column: number): number {
  return rows.reduce((width, row) => {
    const { length } = printable(row[column].slice(0, WIDEST_COLUMN + 1));
    return length > WIDEST_COLUMN ? width : Math.max(width, length);
  }, 0);
}

function* rowPieces(row: string[], widths: number[]): Iterable<string> {
  let padding = 0;
  for (const [column, cell] of row.entries()) {
    padding += GAP.length;
    let length = 0;
    for (const slice of slicesOf(cell)) {
      const shown = printable(slice);
      yield ' '.repeat(padding) + shown;
      padding = 0;
      length += shown.length;
    }
    padding += Math.max(widths[column] - length, 0);
  }
  yield '\n';
}
