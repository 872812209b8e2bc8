// Copies the values and the text that a job wants side by side, and drops the events that it can do
// without. The wrapper then makes one small string for the batch, not one of the whole window, and
// slices of it keep no page alive. What is wanted comes from `Area.Wants`: no rule of any job is here.

import {
  Char,
  charAt,
  charsAt,
  isSpace,
  LANES,
  laneMask,
  skipSpaces,
  splat,
} from '../core/characters';
import { fieldAt, isStartTag, kindOf, nameOf, recordAt, Token } from '../core/records';
import { state } from '../core/state';
import { Area, Flag, Size, TagFlag, Want } from '../layout';
import { clearCopies, widen } from '../load/window';
import { wantsOf } from '../lookup/traits';
import { Kind } from '../terms';
import { identifyField } from './annotate';
import { flagPlainUrl } from './plain-urls';
import { decodeText, decodeValue } from './references';
import { ANY_DECODING, decodingFlags } from './specials';

/** Where `copySpan` put its last copy. */
let copyStart = 0;

export function excerpt(): void {
  let kept = state.batchStart;
  clearCopies();
  for (let address = kept, end = state.batchEnd; address < end; address += Size.Token) {
    v128.store(kept, v128.load(address));
    v128.store(kept, v128.load(address, LANES), LANES);
    kept += select<usize>(Size.Token, 0, copyWanted(recordAt(kept)));
  }
  state.batchEnd = kept;
}

/** Returns whether the event is kept. */
function copyWanted(event: Token): bool {
  const head = event.head;
  const wants = wantsOf(nameOf(head));
  if (isStartTag(head))
    return copyValues(event) || ((wants & Want.Bare) | (head & TagFlag.Copy)) !== 0;
  if (kindOf(head) !== Kind.Text)
    return kindOf(head) === Kind.EndTag || kindOf(head) === Kind.Instruction;
  if ((wants & Want.Value) !== 0) copyText(event, event.start, event.end);
  // The wrapper slices the few texts that it turns out to need.
  else if ((wants & Want.Words) === 0) event.head |= ANY_DECODING;
  else if ((head & Flag.Verbatim) === 0) copyWords(event);
  else return false;
  return true;
}

/** Returns whether the tag has a wanted attribute. */
export function copyValues(tag: Token): bool {
  // The wrapper may hold more attributes of a tag that began before the window.
  let hasWanted = tag.start < 0;
  for (let offset = tag.from, to = tag.to; offset < to; offset += Size.Field) {
    const field = fieldAt(offset);
    const wants = wantsOf(identifyField(field));
    if ((wants & Want.Value) === 0) continue;
    const flags = copySpan(field.valueStart, field.valueEnd);
    field.head |= flags;
    field.setCopy(copyStart, copyStart + field.valueEnd - field.valueStart);
    if (mayDecode(flags) && (wants & Want.Decoded) !== 0) decodeValue(field);
    if ((wants & Want.Url) !== 0) flagPlainUrl(field);
    hasWanted = true;
  }
  return hasWanted;
}

function copyText(text: Token, start: i32, end: i32): void {
  text.head |= copySpan(start, end);
  text.from = copyStart;
  text.to = copyStart + end - start;
}

function copyWords(text: Token): void {
  if (text.start < 0) {
    text.head |= ANY_DECODING;
    return;
  }
  let end = text.end;
  const start = min(skipSpaces(text.start), end);
  while (end > start && isSpace(charAt(end - 1))) end--;
  text.head |=
    (start > text.start ? Flag.SpaceBefore : 0) |
    (end < text.end ? Flag.SpaceAfter : 0) |
    (hasLooseSpaces(start, end) ? Flag.LooseSpaces : 0);
  copyText(text, start, end);
  if (!mayDecode(text.head)) return;
  // A reference may stand for whitespace.
  text.head |= Flag.LooseSpaces;
  decodeText(text, start, end);
}

/** For the flags of a copy. The wide space has room for only one copy of each span. */
function mayDecode(flags: i32): bool {
  const wanted = Flag.Ampersand | Flag.CopiedNarrow;
  return (flags & wanted) === wanted;
}

function hasLooseSpaces(start: i32, end: i32): bool {
  const space = splat(Char.Space);
  const noBreakSpace = splat(Char.NoBreakSpace);
  for (let position = start; position < end; position += LANES) {
    const chars = charsAt(position);
    const pairs = v128.and(i8x16.eq(chars, space), i8x16.eq(charsAt(position + 1), space));
    const others = v128.or(i8x16.lt_u(chars, space), i8x16.eq(chars, noBreakSpace));
    if ((i8x16.bitmask(v128.or(pairs, others)) & laneMask(end - position)) !== 0) return true;
  }
  return false;
}

/** Returns the span's flags. One that began before the window is left for the wrapper to slice. */
function copySpan(start: i32, end: i32): i32 {
  if (start < 0) return ANY_DECODING;
  const target = state.narrowOutLength;
  const ampersand = splat(Char.Ampersand);
  const space = splat(Char.Space);
  let unusual = 0;
  for (let position = start; position < end; position += LANES) {
    const chars = charsAt(position);
    v128.store(target + position - start, chars, Area.NarrowOut);
    // As signed bytes, the units beyond ASCII are below a space too.
    const found = v128.or(i8x16.lt_s(chars, space), i8x16.eq(chars, ampersand));
    unusual |= i8x16.bitmask(found) & laneMask(end - position);
  }
  const flags = unusual === 0 ? 0 : decodingFlags(start, end);
  if (unusual !== 0 && widen(start, end, state.wideOutLength)) {
    copyStart = state.wideOutLength;
    state.wideOutLength += end - start;
    return flags | Flag.CopiedWide;
  }
  copyStart = target;
  state.narrowOutLength = target + end - start;
  return flags | Flag.CopiedNarrow;
}
