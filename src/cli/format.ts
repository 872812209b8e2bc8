// Results as lines of output. No format lets a control character of the page through.

import { serializeToken } from '../tokens/serialize.js';
import type { Format } from './arguments.js';
import type { Located, Result } from './results.js';

/** Control codes, line separators, and the marks that reorder text. */
const CONTROL = /[\p{Cc}\u2028\u2029\p{Bidi_Control}]/gu;
/** Those of them that `JSON.stringify` leaves in. */
const CONTROL_IN_JSON = /[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** A longer cell pushes the rest of its own row to the right, and leaves the column as it is. */
const WIDEST_COLUMN = 60;
const LONGEST_EXCERPT = 100;

function escapeControl(control: string): string {
  return SHORT_ESCAPES[control] ?? `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function printable(text: string): string {
  return text.replace(CONTROL, escapeControl);
}

/** `isFirst` says that these are the page's first results. */
export function formatResults(
  format: Format,
  source: string,
  results: Located[],
  isFirst: boolean,
): string {
  if (format === 'table') return (isFirst ? `${printable(source)}\n` : '') + formatTable(results);
  if (format === 'plain')
    return results.map(({ result }) => `${printable(mainText(result))}\n`).join('');
  const opening = `{"source":${JSON.stringify(source)},"line":`;
  let lines = '';
  for (const { line, column, result } of results) {
    lines += `${opening}${line},"column":${column},${JSON.stringify(result).slice(1)}\n`;
  }
  return lines.replace(CONTROL_IN_JSON, escapeControl);
}

function mainText(result: Result): string {
  if ('type' in result) return serializeToken(result);
  return result.url ?? ('href' in result ? result.href : result.value);
}

function cellsOf(result: Result): string[] {
  const main = mainText(result);
  if ('href' in result) return [main, result.label];
  if ('tag' in result) return [`${result.tag} ${result.attribute}`, main];
  const excerpt =
    main.length > LONGEST_EXCERPT ? `${main.slice(0, LONGEST_EXCERPT).toWellFormed()}…` : main;
  return [result.type, excerpt];
}

function formatTable(results: Located[]): string {
  const rows = results.map(({ line, column, result }) => [
    `${line}:${column}`,
    ...cellsOf(result).map(printable),
  ]);
  const widthOf = (index: number): number =>
    rows.reduce(
      (width, row) =>
        row[index].length > WIDEST_COLUMN ? width : Math.max(width, row[index].length),
      0,
    );
  const [placeWidth, middleWidth] = [widthOf(0), widthOf(1)];
  return rows
    .map(
      ([place, middle, last]) =>
        `${`  ${place.padEnd(placeWidth)}  ${middle.padEnd(middleWidth)}  ${last}`.trimEnd()}\n`,
    )
    .join('');
}
