import { requireString, wrongArgument } from '../errors.js';

/** Both count from 1. Columns count UTF-16 code units, as offsets do. */
export interface Position {
  line: number;
  column: number;
}

/** The line starts of a text that may arrive in pieces. LF, CR LF and CR each end a line. */
export class LineIndex {
  private starts = [0];
  private droppedLines = 0;
  private length = 0;
  private endsInReturn = false;

  append(text: string): void {
    if (text === '') return;
    const { starts, length } = this;
    // Editors do not show a byte-order mark as a column.
    if (length === 0 && text[0] === '\uFEFF') starts[0] = 1;
    if (this.endsInReturn && text[0] === '\n') starts.pop();
    let feed = text.indexOf('\n');
    let carriageReturn = text.indexOf('\r');
    while (feed >= 0 || carriageReturn >= 0) {
      if (carriageReturn >= 0 && (feed < 0 || carriageReturn < feed)) {
        if (carriageReturn + 1 !== feed) starts.push(length + carriageReturn + 1);
        carriageReturn = text.indexOf('\r', carriageReturn + 1);
      } else {
        starts.push(length + feed + 1);
        feed = text.indexOf('\n', feed + 1);
      }
    }
    this.length += text.length;
    this.endsInReturn = text.endsWith('\r');
  }

  locate(offset: number): Position {
    const index = this.indexOfLine(offset);
    return {
      line: this.droppedLines + index + 1,
      column: Math.max(offset - this.starts[index], 0) + 1,
    };
  }

  /** Frees the lines before the one that holds `offset`. */
  forgetBefore(offset: number): void {
    const index = this.indexOfLine(offset);
    this.starts = this.starts.slice(index);
    this.droppedLines += index;
  }

  private indexOfLine(offset: number): number {
    const { starts } = this;
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

/** Returns a function from an offset in `text` to its line and column. */
export function createLocator(text: string): (offset: number) => Position {
  const { length } = requireString('the text', text);
  const lines = new LineIndex();
  lines.append(text);
  return (offset: number): Position => {
    if (!Number.isInteger(offset)) throw wrongArgument('the offset', 'an integer', offset);
    if (offset < 0 || offset > length) {
      throw new RangeError(`Expected an offset from 0 to ${length}, but got ${offset}`);
    }
    return lines.locate(offset);
  };
}
