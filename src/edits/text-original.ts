import { append, sliceOf, unitAt } from '../built-ins.js';
import { TextBuilder } from '../text/text-builder.js';
import type { EditList } from './edit-list.js';
import type { Locator, Original } from './original.js';

/** Text in the pieces in which it came. Joining them would copy a long token again at each chunk. */
export class TextOriginal implements Original {
  private start: number;
  private end: number;
  private readonly pieces: string[] = [];
  private readonly pieceStarts: number[] = [];
  /** The piece that was read last. Most reads are close to the one before. */
  private index = 0;

  constructor(start = 0) {
    this.start = this.end = start;
  }

  push(piece: string): void {
    if (piece === '') return;
    append(this.pieces, piece);
    append(this.pieceStarts, this.end);
    this.end += piece.length;
  }

  read(start: number, end: number): string {
    let text = '';
    for (let from = start; from < end; from = start + text.length) {
      const index = this.seek(from);
      const origin = this.pieceStarts[index];
      text += sliceOf(this.pieces[index], from - origin, end - origin);
    }
    return text;
  }

  unitAt(position: number): number {
    const index = this.seek(position);
    return unitAt(this.pieces[index], position - this.pieceStarts[index]);
  }

  locator(start: number): Locator {
    return (offset) => start + offset;
  }

  apply({ starts, ends, texts }: EditList, end: number): string {
    const output = new TextBuilder();
    let copied = this.start;
    for (let index = 0; index < texts.length; index++) {
      output.append(this.read(copied, starts[index]));
      output.append(texts[index]);
      copied = ends[index];
    }
    output.append(this.read(copied, Math.min(end, this.end)));
    this.dropBefore(end);
    return output.take();
  }

  dropBefore(position: number): void {
    this.start = Math.min(position, this.end);
    const count = this.start === this.end ? this.pieces.length : this.seek(position);
    this.pieces.splice(0, count);
    this.pieceStarts.splice(0, count);
    this.index = 0;
  }

  private seek(position: number): number {
    const { pieceStarts } = this;
    while (pieceStarts[this.index] > position) this.index--;
    while (this.index + 1 < pieceStarts.length && pieceStarts[this.index + 1] <= position)
      this.index++;
    return this.index;
  }
}
