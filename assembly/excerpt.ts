// Cuts a batch down to the records that a job wants, and copies their values and text side by side.
// The wrapper then makes one small string for the batch, not one of the whole window, and slices of
// it keep no page alive. What is wanted comes from `Area.Wants`: no rule of any job is here.

import { identifyField } from './annotate';
import { Char, charAt, charsAt, isSpace, LANES, laneMask, skipSpaces, splat } from './characters';
import { Area, Flag, Kind, Size, Want } from './layout';
import { fieldAt, isStartTag, kindOf, nameOf, Token, tokenAt } from './records';
import { ANY_DECODING, decodingFlags } from './specials';
import { state } from './state';
import { clearCopies, widen } from './window';

/** Where `copySpan` put its last copy. */
let copyStart = 0;

function wantsOf(name: i32): i32 {
  return load<u8>(name, Area.Wants);
}

/** `opened` has the `Want.Content` and `Want.Rest` that are in force where the batch starts. */
export function excerpt(opened: i32): void {
  const tokenBytes = state.tokenBytes;
  let inForce = opened;
  let keptBytes = 0;
  clearCopies();
  for (let offset = 0; offset < tokenBytes; offset += Size.Token) {
    if (inForce === 0) offset = findWantedTag(offset, tokenBytes);
    if (offset === tokenBytes) break;
    const token = moveToken(offset, keptBytes);
    const head = token.head;
    const wants = wantsOf(nameOf(head));
    const kind = kindOf(head);
    if (kind === Kind.Text) {
      if ((head & (Flag.Verbatim | Flag.InForeignData)) !== 0) continue;
      copyText(token);
    } else if (kind === Kind.EndTag) {
      inForce &= ~(wants & Want.Content);
    } else if (isStartTag(head)) {
      if ((wants & Want.Fields) !== 0) copyValues(token);
      if (inForce !== 0) inForce |= wants & Want.Rest;
      inForce |= wants & Want.Content;
    } else {
      continue;
    }
    keptBytes += Size.Token;
  }
  state.tokenBytes = keptBytes;
}

// @inline
function findWantedTag(from: i32, end: i32): i32 {
  let offset = from;
  for (; offset < end; offset += Size.Token) {
    if ((wantsOf(nameOf(load<i32>(offset, Area.Tokens))) & Want.Tag) !== 0) break;
  }
  return offset;
}

// @inline
function moveToken(from: i32, to: i32): Token {
  v128.store(to, v128.load(from, Area.Tokens), Area.Tokens);
  store<u64>(to, load<u64>(from, Area.Tokens + LANES), Area.Tokens + LANES);
  return tokenAt(to);
}

function copyValues(token: Token): void {
  for (let offset = token.from, to = token.to; offset < to; offset += Size.Field) {
    const field = fieldAt(offset);
    if ((wantsOf(identifyField(field)) & Want.Value) === 0) continue;
    field.head |= copySpan(field.valueStart, field.valueEnd);
    field.copy = copyStart;
  }
}

function copyText(token: Token): void {
  if (token.start < 0) {
    token.head |= ANY_DECODING;
    return;
  }
  let end = token.end;
  const start = min(skipSpaces(token.start), end);
  while (end > start && isSpace(charAt(end - 1))) end--;
  token.head |=
    copySpan(start, end) |
    (start > token.start ? Flag.SpaceBefore : 0) |
    (end < token.end ? Flag.SpaceAfter : 0) |
    (hasLooseSpaces(start, end) ? Flag.LooseSpaces : 0);
  token.from = copyStart;
  token.to = copyStart + end - start;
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
