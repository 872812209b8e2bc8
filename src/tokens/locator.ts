import { requireString, wrongArgument } from '../errors.js';
import { LineIndex, type Position } from '../text/line-index.js';

export type { Position };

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
