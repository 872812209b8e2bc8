import { cutBefore, replaceInSlices } from './slices.js';

/** A single space needs no change, and most runs are one. */
const UNCOLLAPSED = /[\t\n\f\r][\t\n\f\r ]*| [\t\n\f\r ]+/g;
const HAS_RUN = /[\t\n\f\r]| {2}/;
const cutOutsideRun = cutBefore(/[^\t\n\f\r ]/g);
const SPACE = 0x20;

/** Each run of ASCII whitespace becomes one space. */
export function collapseRuns(text: string): string {
  return HAS_RUN.test(text) ? replaceInSlices(text, UNCOLLAPSED, ' ', cutOutsideRun) : text;
}

/** The Standard's "strip and collapse ASCII whitespace". */
export function collapseWhitespace(text: string): string {
  const collapsed = collapseRuns(text);
  const start = collapsed.charCodeAt(0) === SPACE ? 1 : 0;
  return collapsed.slice(start, collapsed.endsWith(' ') ? -1 : undefined);
}

export function isSpace(unit: number): boolean {
  return unit === SPACE || unit === 0x0a || unit === 0x09 || unit === 0x0c || unit === 0x0d;
}

/** Drops spaces and control characters, as the URL parser does. */
export function trimUrlEnd(text: string): string {
  let end = text.length;
  while (text.charCodeAt(end - 1) <= SPACE) end--;
  return text.slice(0, end);
}

export function trimUrl(text: string): string {
  let start = 0;
  while (text.charCodeAt(start) <= SPACE) start++;
  return trimUrlEnd(text.slice(start));
}
