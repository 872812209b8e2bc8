import { sliceOf } from '../built-ins.js';

/**
 * A document's text in the pieces that it came in, read once from start to end. Joining them first
 * would copy the whole page once more.
 */
export class SourceText {
  private readonly pieces: string[];
  private index = 0;
  /** Offsets in the document: of the current piece, and of what `readTo` gives next. */
  private pieceStart = 0;
  private pieceEnd: number;
  private position = 0;

  constructor(pieces: string[]) {
    this.pieces = pieces;
    this.pieceEnd = pieces[0].length;
  }

  /** The text from the last call's `end` to this one's, or to the end of the document. */
  readTo(end: number): string {
    const { pieces } = this;
    let text = '';
    while (end > this.pieceEnd && this.index + 1 < pieces.length) {
      text += this.readInPiece(this.pieceEnd);
      this.pieceStart = this.pieceEnd;
      this.pieceEnd += pieces[++this.index].length;
    }
    return text + this.readInPiece(Math.min(end, this.pieceEnd));
  }

  private readInPiece(end: number): string {
    const start = this.position;
    this.position = end;
    return sliceOf(this.pieces[this.index], start - this.pieceStart, end - this.pieceStart);
  }
}
