// Comments, and the other markup that is read as one.

import type { Report } from './report.js';
import { skip } from './runs.js';

export const CDATA_OPEN = '<![CDATA[';
const OPEN = '<!--';
/** In `<!--a<!-->`, the second opener is only text and the start of the closer. */
const AFTER_NESTED_OPEN = /(?<=<!--)[^>]/g;
const TARGET = /[a-z_][\w-]*/iy;
const ENDS_TARGET = /[\t\n\f\r ?>]/;
/** The length of `<!`, `</` and `<?`. */
const BOGUS_START = 2;

export function checkComment(source: string, report: Report): void {
  if (source.startsWith(OPEN)) checkRealComment(source, report);
  else if (source.startsWith(CDATA_OPEN))
    report.add('cdata-in-html-content', CDATA_OPEN.length - 1);
  else if (source[1] === '!') report.add('incorrectly-opened-comment', BOGUS_START);
  else if (source[1] === '/') report.add('invalid-first-character-of-tag-name', BOGUS_START);
  else checkTarget(source, report);
}

function checkRealComment(source: string, report: Report): void {
  const rest = source.slice(OPEN.length);
  const last = source.length - 1;
  report.addEach('nested-comment', AFTER_NESTED_OPEN, rest, OPEN.length);
  if (rest === '>' || rest === '->') report.add('abrupt-closing-of-empty-comment', last);
  else if (rest.endsWith('--!>')) report.add('incorrectly-closed-comment', last);
  else if (!rest.endsWith('-->')) report.add('eof-in-comment', source.length);
}

/** Finds why `<?` has not begun a processing instruction. */
function checkTarget(source: string, report: Report): void {
  const end = skip(TARGET, source, BOGUS_START);
  if (end === BOGUS_START)
    report.add('invalid-first-character-of-processing-instruction-target', end);
  else if (ENDS_TARGET.test(source[end]))
    report.add('disallowed-processing-instruction-target', end);
  else report.add('invalid-processing-instruction-target', end);
}
