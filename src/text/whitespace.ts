import { cutBefore, replaceInSlices } from './slices.js';

/** A single space needs no change, and most runs are one. */
const UNCOLLAPSED = /[\t\n\f\r][\t\n\f\r ]*| [\t\n\f\r ]+/g;
const cutOutsideRun = cutBefore(/[^\t\n\f\r ]/g);
const SPACE = 0x20;

/** Each run of ASCII whitespace becomes one space. */
export function collapseRuns(text: string): string {
  return replaceInSlices(text, UNCOLLAPSED, ' ', cutOutsideRun);
}

/** The Standard's "strip and collapse ASCII whitespace". */
export function collapseWhitespace(text: string): string {
  const collapsed = collapseRuns(text);
  const start = collapsed.charCodeAt(0) === SPACE ? 1 : 0;
  return collapsed.slice(start, collapsed.endsWith(' ') ? -1 : undefined);
}
