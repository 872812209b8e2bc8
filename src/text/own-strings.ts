// Making a string take no more memory than its own characters.

import { unitAt } from '../built-ins.js';

/** V8 must copy a joined string to slice it, and the slice then holds on to the copy alone. */
export function detach(slice: string): string {
  return ` ${slice}`.slice(1);
}

/** Keeps the compiler from dropping the read. */
const lastRead = new Uint16Array(1);

/**
 * What `+` or `replace` gives is a tree with 32 bytes or more for each piece, so many short results
 * can take thirty times their length. Reading a character makes the engine copy the tree together.
 */
export function flatten(text: string): string {
  if (text !== '') lastRead[0] = unitAt(text, 0);
  return text;
}
