// The cursor shows no attribute that is repeated, in an end tag or in an unfinished tag, and those
// have errors too. So a tag's attributes are read from its source.

import { decodeName } from '../text/names.js';
import { StringSet } from '../text/string-map.js';
import { checkReferences } from './references.js';
import type { Report } from './report.js';
import { skip, skipSpaces } from './runs.js';

const TAG_NAME = /<\/?[^\t\n\f\r />]*/y;
const SEPARATORS = /[\t\n\f\r /]*/y;
const REST_OF_NAME = /[^\t\n\f\r />=]*/y;
const UNQUOTED_VALUE = /[^\t\n\f\r >]*/y;
const WRONG_IN_NAME = /["'<]/g;
const WRONG_WITHOUT_QUOTES = /["'<=`]/g;

/** For a start or end tag, which the end of the input may have cut short. */
export function checkTag(source: string, report: Report): void {
  let names: StringSet | undefined;
  let end = skip(TAG_NAME, source, 0);
  let at = checkSeparators(source, end, report);
  while (at < source.length && source[at] !== '>') {
    if (at === end) report.add('missing-whitespace-between-attributes', at);
    names ??= new StringSet();
    end = checkValue(source, checkName(source, at, names, report), report);
    at = checkSeparators(source, end, report);
  }
  if (at === source.length) report.add('eof-in-tag', at);
  else if (source[1] === '/') {
    if (names !== undefined) report.add('end-tag-with-attributes', at);
    // In `</a b=c/>` the slash is part of the value.
    if (at > end && source[at - 1] === '/') report.add('end-tag-with-trailing-solidus', at);
  }
}

// Each of these returns the index after what it has checked.

function checkSeparators(source: string, start: number, report: Report): number {
  const end = skip(SEPARATORS, source, start);
  for (let next = start + 1; next <= end && next < source.length; next++) {
    if (source[next - 1] === '/' && source[next] !== '>')
      report.add('unexpected-solidus-in-tag', next);
  }
  return end;
}

function checkName(source: string, start: number, names: StringSet, report: Report): number {
  const end = skip(REST_OF_NAME, source, start + 1);
  const name = source.slice(start, end);
  if (name[0] === '=') report.add('unexpected-equals-sign-before-attribute-name', start);
  report.addEach('unexpected-character-in-attribute-name', WRONG_IN_NAME, name, start);
  if (!names.add(decodeName(name))) report.add('duplicate-attribute', end);
  report.budget.check(names.size, 'attributes in one tag');
  return end;
}

function checkValue(source: string, nameEnd: number, report: Report): number {
  const equals = skipSpaces(source, nameEnd);
  if (source[equals] !== '=') return nameEnd;
  const start = skipSpaces(source, equals + 1);
  const first = source[start];
  if (first === '>') report.add('missing-attribute-value', start);
  const isQuoted = first === '"' || first === "'";
  const end = isQuoted
    ? source.indexOf(first, start + 1) + 1 || source.length
    : skip(UNQUOTED_VALUE, source, start);
  const value = source.slice(start, end);
  checkReferences(value, report, start, true);
  if (!isQuoted) {
    const code = 'unexpected-character-in-unquoted-attribute-value';
    report.addEach(code, WRONG_WITHOUT_QUOTES, value, start);
  }
  return end;
}
