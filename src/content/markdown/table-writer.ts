// The pipes and dashes of one table. A row whose cells are all empty is left out.

import type { UnitBuffer } from '../unit-buffer.js';
import type { Containers } from './containers.js';
import type { Grid } from './tables.js';

export class TableWriter {
  private readonly out: UnitBuffer;
  private readonly containers: Containers;
  private readonly grid: Grid;
  private cell = 0;
  /** The first column of the row that is not written yet. */
  private column = 0;
  private hasRow = false;
  private isFirstRow = true;
  private hasStarted = false;

  constructor(out: UnitBuffer, containers: Containers, grid: Grid) {
    this.out = out;
    this.containers = containers;
    this.grid = grid;
  }

  /** Before the first content of the current cell. */
  startContent(): void {
    if (!this.hasRow) this.startRow();
    const column = this.grid.columns[this.cell];
    this.repeat(' |', column - this.column);
    this.out.write(' ');
    this.column = column;
  }

  endCell(): void {
    this.cell++;
  }

  endRow(): void {
    const isHeader = this.isFirstRow && this.grid.hasHeader;
    this.isFirstRow &&= this.cell === 0;
    if (!this.hasRow) return;
    this.hasRow = false;
    this.repeat(' |', this.grid.width - this.column);
    if (isHeader) this.writeRule();
  }

  private startRow(): void {
    const { containers, out, grid } = this;
    if (this.hasStarted) {
      containers.startLine();
    } else {
      containers.startBlock(true);
      if (!this.isFirstRow || !grid.hasHeader) {
        out.write('|');
        this.repeat(' |', grid.width);
        this.writeRule();
        containers.startLine();
      }
    }
    out.write('|');
    this.hasRow = this.hasStarted = true;
    this.column = 0;
  }

  private writeRule(): void {
    this.containers.startLine();
    this.out.write('|');
    for (const rule of this.grid.rules) this.out.write(` ${rule} |`);
  }

  private repeat(text: string, count: number): void {
    for (let done = 0; done < count; done++) this.out.write(text);
  }
}
