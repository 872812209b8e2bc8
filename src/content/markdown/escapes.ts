// Which characters of the page's text need a backslash. What lies beyond the end of a text node is
// not known, and counts as the worst.

import { unitAt } from '../../built-ins.js';
import type { TextSpan } from '../../kernel/text-span.js';
import { isHeld } from '../line-writer.js';
import { Unit, type UnitBuffer } from '../unit-buffer.js';
import { isDigit, isWordy } from './characters.js';

/** All that can need one in the middle of a line, unless `mayStartSyntax` says so of the unit before. */
export const SYNTAX = '\\`*_~[]<&|#';

const LONGEST_NUMBER = 9;
const LONGEST_REFERENCE = 40;
/** A `[` stays bare only if it is closed at once, as in `[1]`. marked would close it inside a code span. */
const NOTE = /\[\s*(?:[^[\]\s]\s*){0,70}\]/y;
const REFERENCE = /^&#?[a-z\d]*(?:;|$)/i;

/** Where the next character goes. */
export interface Place {
  readonly out: UnitBuffer;
  /** Where the line's text starts in `out`. */
  readonly lineStart: number;
  readonly isFirstLine: boolean;
  readonly isInHeading: boolean;
  readonly isInCell: boolean;
  readonly isInBrackets: boolean;
  readonly isEmphasized: boolean;
}

export function needsEscape(unit: Unit, span: TextSpan, index: number, place: Place): boolean {
  const { text, end } = span;
  const { out } = place;
  const next = unitAfter(span, index);
  const startsLine = out.length === place.lineStart && !place.isInHeading && !place.isInCell;
  switch (unit) {
    case Unit.Dot:
    case Unit.CloseParen:
      return followsNumber(place) && !isWordy(next);
    case Unit.OpenParen:
      return out.last === Unit.CloseBracket;
    case Unit.Backtick:
      return true;
    case Unit.Backslash:
      return !isWordy(next);
    case Unit.Star:
      return !isLoose(place) || next !== Unit.Space;
    case Unit.Tilde:
      return !isLoose(place) || next === Unit.Tilde || next === Unit.Backslash;
    case Unit.Underscore:
      if (next === Unit.Space) return !isLoose(place);
      return !isInsideWord(span, index);
    case Unit.OpenBracket:
      return startsLine || place.isInBrackets || !opensNote(span, index);
    case Unit.CloseBracket:
      return place.isInBrackets;
    case Unit.LessThan:
      return next !== Unit.Space;
    case Unit.Ampersand:
      return (
        next !== Unit.Space &&
        REFERENCE.test(text.slice(index, Math.min(index + LONGEST_REFERENCE, end)))
      );
    case Unit.Pipe:
      return place.isInCell || (startsLine && !place.isFirstLine);
    case Unit.Hash:
      return (startsLine || (place.isInHeading && out.last === Unit.Space)) && !isWordy(next);
    case Unit.Minus:
    case Unit.Plus:
      return startsLine && !isWordy(next);
    case Unit.GreaterThan:
      return startsLine;
    case Unit.Equals:
    case Unit.Colon:
      return startsLine && !place.isFirstLine;
    default:
      return false;
  }
}

/** Whitespace does not count towards its length, since that may or may not have been collapsed. */
function opensNote({ text, end }: TextSpan, index: number): boolean {
  NOTE.lastIndex = index;
  return NOTE.test(text) && NOTE.lastIndex <= end;
}

/** A space counts only if it is sure to be written. In `<button>&lt; </button>b>` it is not. */
function unitAfter({ text, end }: TextSpan, index: number): Unit {
  let at = index + 1;
  while (at < end && isHeld(unitAt(text, at))) at++;
  if (at === end || unitAt(text, at) === Unit.ZeroWidthSpace) return Unit.Backslash;
  return at > index + 1 ? Unit.Space : unitAt(text, at);
}

/** For the unit that has just been written: whether a `.`, `)` or `(` after it could need one. */
export function mayStartSyntax(unit: Unit, { out, lineStart }: Place): boolean {
  return unit === Unit.CloseBracket || (isDigit(unit) && out.length - lineStart <= LONGEST_NUMBER);
}

/** After a space, where no marker of emphasis can come to stand beside it. */
function isLoose({ out, lineStart, isEmphasized }: Place): boolean {
  return out.last === Unit.Space && out.length > lineStart && !isEmphasized;
}

/** The line so far could be the number of a list item. */
function followsNumber({ out, lineStart, isInHeading, isInCell }: Place): boolean {
  const length = out.length - lineStart;
  if (length === 0 || length > LONGEST_NUMBER || isInHeading || isInCell) return false;
  for (let at = lineStart; at < out.length; at++) if (!isDigit(out.units[at])) return false;
  return true;
}

/** For an underscore: it is one of at most two between letters, as in `a_b` and `a__b`. */
function isInsideWord({ text, start, end }: TextSpan, index: number): boolean {
  const before = unitAt(text, index - 1) === Unit.Underscore ? index - 2 : index - 1;
  const after = unitAt(text, index + 1) === Unit.Underscore ? index + 2 : index + 1;
  if (before < start || after >= end || after - before > 3) return false;
  return isWordy(unitAt(text, before)) && isWordy(unitAt(text, after));
}
