// Copies a text with its references decoded and each run of whitespace as one unit, so that the wrapper
// can write it in one piece. A loop over its characters in JavaScript takes ten times as long.

import { Char, isSpace, laneMask, splat } from '../core/characters';
import { HALF, withoutUnits } from '../core/kept-lanes';
import { Token } from '../core/records';
import { state } from '../core/state';
import { Area, Clues, Flag } from '../layout';
import { matchTable } from './clues';
import { copyDecoded } from './references';
import { ANY_DECODING } from './specials';

const ZERO_WIDTH_SPACE = 0x200b;

function unitAt(index: i32): i32 {
  return load<u16>(index << 1, Area.WideOut);
}

/** The text keeps the flags for decoding its source, which preformatted text is read from. */
export function collapse(text: Token): void {
  const from = state.wideOutLength;
  if (!copyDecoded(text.start, text.end)) return;
  const end = state.wideOutLength;
  const first = edgeUnit(from, end, 1);
  const last = edgeUnit(end - 1, from - 1, -1);
  const flags = collapseCopy(from, end);
  if (flags === 0) {
    state.wideOutLength = from;
    return;
  }
  store<u16>(from << 1, first, Area.WideOut);
  store<u16>((state.wideOutLength - 1) << 1, last, Area.WideOut);
  text.head |= flags | ANY_DECODING;
  text.from = from;
  text.to = state.wideOutLength;
}

/** What stands for the run of whitespace at one end: a line feed if it has one, which CSS may drop. */
// @inline
function edgeUnit(from: i32, end: i32, step: i32): i32 {
  for (let index = from; index !== end && isCollapsible(unitAt(index)); index += step) {
    if (unitAt(index) === Char.LineFeed) return Char.LineFeed;
  }
  return isCollapsible(unitAt(from)) ? Char.Space : unitAt(from);
}

// @inline
function isCollapsible(unit: i32): bool {
  return isSpace(unit) && unit !== Char.FormFeed;
}

/** In place. Returns the text's flags, or zero if a zero-width space leaves it to the wrapper. */
// @inline
function collapseCopy(from: i32, end: i32): i32 {
  const space = splat(Char.Space);
  let target = from;
  let followsSpace = 0;
  let syntax = 0;
  for (let index = from; index < end; index += HALF) {
    const inside = laneMask(min(end - index, HALF));
    const units = v128.load(index << 1, Area.WideOut);
    const chars = narrowed(units);
    if ((i8x16.bitmask(chars) & inside) !== 0) {
      if ((i16x8.bitmask(isUnit(units, ZERO_WIDTH_SPACE)) & inside) !== 0) return 0;
      syntax |= i16x8.bitmask(matchOtherSpaces(units)) & inside;
    }
    syntax |= matchTable(chars, v128.load(Area.ClueTable + Clues.Syntax)) & inside;
    const lineEnds = v128.or(
      i8x16.eq(chars, splat(Char.LineFeed)),
      i8x16.eq(chars, splat(Char.CarriageReturn)),
    );
    const isBlank = v128.or(
      lineEnds,
      v128.or(i8x16.eq(chars, space), i8x16.eq(chars, splat(Char.Tab))),
    );
    const blanks = i8x16.bitmask(isBlank) & inside;
    const dropped = blanks & ((blanks << 1) | followsSpace);
    const spaced = v128.bitselect(
      i16x8.extend_low_i8x16_u(space),
      units,
      i16x8.extend_low_i8x16_s(isBlank),
    );
    v128.store(target << 1, dropped === 0 ? spaced : withoutUnits(spaced, dropped), Area.WideOut);
    target += popcnt(inside ^ dropped);
    followsSpace = blanks >> (HALF - 1);
  }
  state.wideOutLength = target;
  return Flag.Collapsed | (syntax === 0 ? 0 : Flag.HasSyntax);
}

// @inline
function narrowed(units: v128): v128 {
  const limited = i16x8.min_u(units, i16x8.extend_low_i8x16_u(splat(Char.LastNarrow)));
  return i8x16.narrow_i16x8_u(limited, limited);
}

// @inline
function isUnit(units: v128, unit: i32): v128 {
  return i16x8.eq(units, i16x8.splat(<i16>unit));
}

/** Every space beyond ASCII, and a few of their neighbours. */
function matchOtherSpaces(units: v128): v128 {
  const eights = v128.and(units, i16x8.splat(-8));
  const general = v128.or(
    v128.or(isUnit(eights, 0x2000), isUnit(eights, 0x2008)),
    isUnit(eights, 0x2028),
  );
  const early = v128.or(isUnit(units, Char.NoBreakSpace), isUnit(units, 0x1680));
  const late = v128.or(
    v128.or(isUnit(units, 0x205f), isUnit(units, 0x3000)),
    isUnit(units, 0xfeff),
  );
  return v128.or(general, v128.or(early, late));
}
