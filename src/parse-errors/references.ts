import { decodeReferences } from '../text/references.js';
import { flawOf } from './characters.js';
import type { Report } from './report.js';
import { skip } from './runs.js';
import type { ParseErrorCode } from './types.js';

const DECIMAL_DIGITS = /\d*/y;
const HEX_DIGITS = /[\da-f]*/iy;
const NAME = /[\da-z]*/iy;
const CONTINUES_QUERY = /[\da-z=]/i;
/** That of `&CounterClockwiseContourIntegral;`. */
const LONGEST_REFERENCE = 33;
/** No name stands for more units than this. */
const LONGEST_MEANING = 2;
const LAST_CODE_POINT = 0x10ffff;
const CARRIAGE_RETURN = 0x0d;

/** For the references in `part`, which stands at `index`. */
export function checkReferences(part: string, report: Report, index = 0, isValue = false): void {
  for (let at = part.indexOf('&'); at >= 0; at = part.indexOf('&', at + 1)) {
    if (part[at + 1] === '#') checkNumber(part, at + '&#'.length, report, index);
    else checkName(part, at, report, index, isValue);
  }
}

function checkNumber(part: string, from: number, report: Report, index: number): void {
  const isHex = part[from] === 'x' || part[from] === 'X';
  const start = from + Number(isHex);
  const end = skip(isHex ? HEX_DIGITS : DECIMAL_DIGITS, part, start);
  if (end === start) {
    report.add('absence-of-digits-in-numeric-character-reference', index + end);
    return;
  }
  const isClosed = part[end] === ';';
  if (!isClosed) report.add('missing-semicolon-after-character-reference', index + end);
  const code = errorOfNumber(Number.parseInt(part.slice(start, end), isHex ? 16 : 10));
  if (code !== undefined) report.add(code, index + end + Number(isClosed));
}

function errorOfNumber(number: number): ParseErrorCode | undefined {
  if (number === 0) return 'null-character-reference';
  if (number > LAST_CODE_POINT) return 'character-reference-outside-unicode-range';
  const flaw = number === CARRIAGE_RETURN ? 'control' : flawOf(String.fromCodePoint(number));
  return flaw && `${flaw}-character-reference`;
}

/** What the decoder leaves of a name tells how much of it is known. */
function checkName(
  part: string,
  at: number,
  report: Report,
  index: number,
  isValue: boolean,
): void {
  const end = skip(NAME, part, at + 1);
  if (end === at + 1) return;
  const isClosed = part[end] === ';';
  const written = part.slice(at, Math.min(end + Number(isClosed), at + LONGEST_REFERENCE));
  const decoded = decodeReferences(written);
  if (decoded === written) {
    if (isClosed) report.add('unknown-named-character-reference', index + end);
    return;
  }
  if (isClosed && decoded.length <= LONGEST_MEANING) return;
  // A name that works without its semicolon stands for one unit: `&notit;` gives `¬it;`.
  const knownEnd = at + written.length - (decoded.length - 1);
  // In `href="?a&copy=1"` there is no reference.
  if (isValue && CONTINUES_QUERY.test(part.charAt(knownEnd))) return;
  report.add('missing-semicolon-after-character-reference', index + knownEnd);
}
