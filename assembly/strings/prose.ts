// What spares the writers of text and Markdown a look at most nodes: three texts in four are
// indentation, and few tags have an attribute that changes how they are shown.

import { Char, charAt, charsAt, LANES, laneMask, splat } from '../core/characters';
import { fieldAt, isStartTag, nameOf, recordAt } from '../core/records';
import { state } from '../core/state';
import { Area, Flag, Head, Size, TagFlag, Want } from '../layout';
import { wantsOf } from '../lookup/traits';
import { cluesIn } from './clues';
import { collapse } from './collapse';
import { flagPlainUrl } from './plain-urls';

/** By the position of a tag, a byte that is one if it meets a clue. Nothing has been copied there yet. */
const MARKS = Area.NarrowOut;

export function flagProse(): void {
  markTags();
  for (let address = state.batchStart, end = state.batchEnd; address < end; address += Size.Token) {
    const node = recordAt(address);
    const head = node.head;
    const start = node.start;
    if (start < 0) continue;
    if (head === Head.Text) {
      node.head = head | blankFlags(start, node.end);
      if (node.head === head && !state.isXhtml) collapse(node);
    } else if (isStartTag(head) && ((head & TagFlag.Copy) | load<u8>(start, MARKS)) === 0)
      node.head = head | TagFlag.Plain;
  }
}

function markTags(): void {
  memory.fill(MARKS, 0, state.end + 1);
  for (let offset = 0, end = state.firstField; offset < end; offset += Size.Field) {
    const field = fieldAt(offset);
    const name = nameOf(field.head);
    if ((wantsOf(name) & Want.Url) !== 0) flagPlainUrl(field);
    else if (field.tagStart >= 0 && cluesIn(field, name, -1) !== 0)
      store<u8>(field.tagStart, 1, MARKS);
  }
}

// @inline
function blankFlags(start: i32, end: i32): i32 {
  const first = charAt(start);
  if (first !== Char.LineFeed && first !== Char.CarriageReturn)
    return i32(first === Char.Space && end === start + 1) * Flag.Blank;
  for (let position = start; position < end; position += LANES) {
    const chars = charsAt(position);
    const spaces = v128.or(i8x16.eq(chars, splat(Char.Space)), i8x16.eq(chars, splat(Char.Tab)));
    const lineEnds = v128.or(
      i8x16.eq(chars, splat(Char.LineFeed)),
      i8x16.eq(chars, splat(Char.CarriageReturn)),
    );
    const others = i8x16.bitmask(v128.or(spaces, lineEnds)) ^ 0xffff;
    if ((others & laneMask(end - position)) !== 0) return 0;
  }
  return Flag.Blank | Flag.LooseSpaces;
}
