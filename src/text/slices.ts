// A global `replace` holds dozens of bytes for each match, and V8 ends the process when there are
// too many. So long text is changed a slice at a time.

import { flatten } from './own-strings.js';
import { TextBuilder } from './text-builder.js';

const SLICE_LENGTH = 32 * 1024;
const INSEPARABLE = /\r\n|[\ud800-\udbff][\udc00-\udfff]/y;

/** Gives the first place from `index` on where the text may be cut. It may be past the end. */
export type FindCut = (text: string, index: number) => number;

/** Keeps CR LF and surrogate pairs whole. */
function cutBetweenCharacters(text: string, index: number): number {
  INSEPARABLE.lastIndex = index - 1;
  return INSEPARABLE.test(text) ? index + 1 : index;
}

/** Cuts only before a match of `pattern`, which has the `g` flag and matches one code unit. */
export function cutBefore(pattern: RegExp): FindCut {
  return (text: string, index: number): number => {
    pattern.lastIndex = index;
    return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
  };
}

export function* slicesOf(text: string, findCut: FindCut = cutBetweenCharacters): Iterable<string> {
  for (let start = 0; start < text.length;) {
    const end = findCut(text, start + SLICE_LENGTH);
    yield text.slice(start, end);
    start = end;
  }
}

/** `change(text)`, for a change that may be made slice by slice. Throws `string-too-long`. */
export function changeInSlices(
  text: string,
  change: (slice: string) => string,
  findCut?: FindCut,
): string {
  if (text.length <= SLICE_LENGTH) return flatten(change(text));
  const changed = new TextBuilder();
  for (const slice of slicesOf(text, findCut)) changed.append(change(slice));
  return changed.take();
}

/**
 * `text.replace(pattern, replacement)` for a global pattern and text of any size. No match may span
 * a cut, so a pattern that matches more than one character or CR LF needs its own `findCut`.
 */
export function replaceInSlices(
  text: string,
  pattern: RegExp,
  replacement: string | ((match: string) => string),
  findCut?: FindCut,
): string {
  // The cast only picks one of the two overloads.
  const by = replacement as string;
  if (text.length <= SLICE_LENGTH) return flatten(text.replace(pattern, by));
  return changeInSlices(text, (slice) => slice.replace(pattern, by), findCut);
}
