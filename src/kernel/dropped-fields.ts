// A tag can have more attributes than the kernel has room for, so the wrapper keeps the early ones.

import { FieldWord, TokenWord } from '../../assembly/layout.js';

/**
 * Appends the first token's fields, dropped and not, to a copy of the batch's, and points the token
 * at them.
 */
export function joinFields(
  dropped: Int32Array[],
  fields: Int32Array,
  tokens: Int32Array,
): Int32Array {
  const parts = [fields, ...dropped, fields.subarray(0, tokens[TokenWord.To] >> 2)];
  const joined = new Int32Array(parts.reduce((sum, part) => sum + part.length, 0));
  let length = 0;
  for (const part of parts) {
    joined.set(part, length);
    length += part.length;
  }
  // The window has slid since the fields were dropped, and their tag's start with it.
  for (let field = fields.length; field < length; field += FieldWord.Count) {
    const distance = joined[field + FieldWord.TagStart] - tokens[TokenWord.Start];
    for (let word = FieldWord.TagStart; word < FieldWord.Count; word++)
      joined[field + word] -= distance;
  }
  tokens[TokenWord.From] = fields.length << 2;
  tokens[TokenWord.To] = length << 2;
  return joined;
}
