// Reading single units of the window, and the Standard's classes of them.

import { Area, Size } from '../layout';
import { state } from './state';

export const enum Char {
  Null = 0x00,
  Tab = 0x09,
  LineFeed = 0x0a,
  FormFeed = 0x0c,
  CarriageReturn = 0x0d,
  ShiftOut = 0x0e,
  Escape = 0x1b,
  Space = 0x20,
  Bang = 0x21,
  Quote = 0x22,
  Ampersand = 0x26,
  Apostrophe = 0x27,
  Dash = 0x2d,
  Dot = 0x2e,
  Slash = 0x2f,
  Zero = 0x30,
  Semicolon = 0x3b,
  LessThan = 0x3c,
  Equals = 0x3d,
  GreaterThan = 0x3e,
  Question = 0x3f,
  UpperA = 0x41,
  UpperZ = 0x5a,
  LeftBracket = 0x5b,
  RightBracket = 0x5d,
  Underscore = 0x5f,
  LowerA = 0x61,
  LastAscii = 0x7f,
  NoBreakSpace = 0xa0,
  LastNarrow = 0xff,
}

export const CASE_BIT = 0x20;
/** Units in a vector. */
export const LANES = Size.Vector;

/** Zeros follow the last unit, so a look just past the end matches nothing. */
export function charAt(position: i32): i32 {
  return load<u8>(position, Area.Narrow);
}

export function charsAt(position: i32): v128 {
  return v128.load(position, Area.Narrow);
}

/** V8 builds a constant vector anew in each turn of a loop, but keeps a loaded one in a register. */
// @inline
export function splat(byte: i32): v128 {
  return v128.load(byte * LANES, Area.Splats);
}

export function defineSplats(): void {
  for (let byte = 0; byte <= Char.LastNarrow; byte++) {
    v128.store(byte * LANES, i8x16.splat(<i8>byte), Area.Splats);
  }
}

/** The bits of a vector's mask that stand for the `remaining` units of a range. */
// @inline
export function laneMask(remaining: i32): i32 {
  return (1 << min(remaining, LANES)) - 1;
}

const SPACES: u64 =
  ((<u64>1) << Char.Tab) |
  ((<u64>1) << Char.LineFeed) |
  ((<u64>1) << Char.FormFeed) |
  ((<u64>1) << Char.CarriageReturn) |
  ((<u64>1) << Char.Space);

// @inline
export function isSpace(char: i32): bool {
  return (i32(char <= Char.Space) & <i32>(SPACES >> char)) !== 0;
}

// @inline
export function isLetter(char: i32): bool {
  return <u32>((char | CASE_BIT) - Char.LowerA) < 26;
}

export function isDigit(char: i32): bool {
  return <u32>(char - Char.Zero) < 10;
}

export function toLower(char: i32): i32 {
  return isLetter(char) ? char | CASE_BIT : char;
}

export function endsTagName(char: i32): bool {
  return char === Char.GreaterThan || char === Char.Slash || isSpace(char);
}

export function skipSpaces(from: i32): i32 {
  let position = from;
  while (isSpace(charAt(position))) position++;
  return position;
}

export const enum Match {
  No,
  Yes,
  /** The input so far is a prefix of what was looked for. */
  Undecided,
}

/** What a mismatch at `position` means: past the end, more input may still match. */
export function mismatchAt(position: i32): Match {
  return position >= state.end && !state.isLastLoad ? Match.Undecided : Match.No;
}

/** With `anyCase`, the literal must be in lower case. */
export function matchLiteral(position: i32, literal: string, anyCase: bool): Match {
  for (let index = 0; index < literal.length; index++) {
    const char = charAt(position + index);
    if ((anyCase ? toLower(char) : char) !== literal.charCodeAt(index)) {
      return mismatchAt(position + index);
    }
  }
  return Match.Yes;
}

export function hasCapitalOrNull(start: i32, end: i32): bool {
  for (let position = start; position < end; position += LANES) {
    const chars = charsAt(position);
    const capitals = v128.and(
      i8x16.gt_s(chars, splat(Char.UpperA - 1)),
      i8x16.lt_s(chars, splat(Char.UpperZ + 1)),
    );
    const found = i8x16.bitmask(v128.or(capitals, i8x16.eq(chars, splat(0))));
    if ((found & laneMask(end - position)) !== 0) return true;
  }
  return false;
}
