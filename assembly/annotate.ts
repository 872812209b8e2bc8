// A second pass over a batch, run only when strings are asked for: it names the attributes and flags
// the spans that need decoding, so that the wrapper can slice all the others as they are.

import { Char, charsAt, LANES, laneMask } from './characters';
import { Area, Flag, Head, Kind, Size } from './layout';
import { lookUpName, unknownNameKey } from './name-table';
import { Name } from './names';
import { Field, fieldAt, isStartTag, kindOf, nameOf, Token, tokenAt } from './records';
import { state } from './state';

/** For a span that is no longer in the window. */
export const ANY_DECODING = Flag.Ampersand | Flag.CarriageReturn | Flag.Null;

/** Counts tags. `Area.Stamps` holds, for each name or bucket of names, the last tag that had it. */
let stamp: u32 = 0;

export function annotate(): void {
  const tokenBytes = state.tokenBytes;
  if (tokenBytes === 0) return;
  const end = tokenAt(tokenBytes - Size.Token).end;
  // Few tokens need decoding, so one search runs ahead of them all.
  let nextSpecial = findSpecial(tokenAt(0).start, end);
  for (let offset = 0; offset < tokenBytes; offset += Size.Token) {
    const token = tokenAt(offset);
    if (isStartTag(token.head)) identifyFields(token);
    if (nextSpecial >= token.end) continue;
    if (isStartTag(token.head)) flagValues(token);
    else if (kindOf(token.head) !== Kind.EndTag)
      token.head |= decodingFlags(token.start, token.end);
    nextSpecial = findSpecial(token.end, end);
  }
}

// @inline
function identifyFields(token: Token): void {
  const origin = token.start;
  const tagStamp = ++stamp;
  let mayRepeat = origin < 0;
  for (let offset = token.from, to = token.to; offset < to; offset += Size.Field) {
    const field = fieldAt(offset);
    let key: i32 = identifyField(field, origin);
    if (key === Name.Unknown && origin >= 0) {
      key = unknownNameKey(origin + field.nameEnd, field.nameEnd - field.nameStart);
    }
    const address = Area.Stamps + ((key << 2) & (Size.Stamps - 1));
    if (load<u32>(address) === tagStamp) mayRepeat = true;
    store<u32>(address, tagStamp);
  }
  if (mayRepeat) token.head |= Flag.MayRepeat;
}

/** A name that has left the window keeps the head that it was given before the slide. */
// @inline
export function identifyField(field: Field, origin: i32): Name {
  const start = origin + field.nameStart;
  if (start < 0) return nameOf(field.head);
  const end = origin + field.nameEnd;
  const name = lookUpName(start, end - start);
  const isRough = name === Name.Unknown && hasCapitalOrNull(start, end);
  field.head = (name << Head.NameShift) | (isRough ? Flag.RoughName : 0);
  return name;
}

function hasCapitalOrNull(start: i32, end: i32): bool {
  for (let position = start; position < end; position += LANES) {
    const chars = charsAt(position);
    const capitals = v128.and(
      i8x16.gt_s(chars, i8x16.splat(<i8>(Char.UpperA - 1))),
      i8x16.lt_s(chars, i8x16.splat(<i8>(Char.UpperZ + 1))),
    );
    const found = i8x16.bitmask(v128.or(capitals, i8x16.eq(chars, i8x16.splat(0))));
    if ((found & laneMask(end - position)) !== 0) return true;
  }
  return false;
}

function flagValues(token: Token): void {
  for (let offset = token.from; offset < token.to; offset += Size.Field) {
    const field = fieldAt(offset);
    field.head |= decodingFlags(token.start + field.valueStart, token.start + field.valueEnd);
  }
}

/** The first `&`, CR or NUL. A position before the window counts as one. */
function findSpecial(from: i32, end: i32): i32 {
  if (from < 0) return from;
  const ampersand = i8x16.splat(<i8>Char.Ampersand);
  const carriageReturn = i8x16.splat(<i8>Char.CarriageReturn);
  const zero = i8x16.splat(0);
  for (let position = from; position < end; position += LANES) {
    const chars = charsAt(position);
    const controls = v128.or(i8x16.eq(chars, carriageReturn), i8x16.eq(chars, zero));
    const found = i8x16.bitmask(v128.or(i8x16.eq(chars, ampersand), controls));
    if (found !== 0) return position + ctz(found);
  }
  return end;
}

export function decodingFlags(start: i32, end: i32): i32 {
  if (start < 0) return ANY_DECODING;
  const ampersand = i8x16.splat(<i8>Char.Ampersand);
  const carriageReturn = i8x16.splat(<i8>Char.CarriageReturn);
  const zero = i8x16.splat(0);
  let ampersands = 0;
  let returns = 0;
  let nulls = 0;
  for (let position = start; position < end; position += LANES) {
    const chars = charsAt(position);
    const inside = laneMask(end - position);
    ampersands |= i8x16.bitmask(i8x16.eq(chars, ampersand)) & inside;
    returns |= i8x16.bitmask(i8x16.eq(chars, carriageReturn)) & inside;
    nulls |= i8x16.bitmask(i8x16.eq(chars, zero)) & inside;
  }
  return (
    (i32(ampersands !== 0) * Flag.Ampersand) |
    (i32(returns !== 0) * Flag.CarriageReturn) |
    (i32(nulls !== 0) * Flag.Null)
  );
}
