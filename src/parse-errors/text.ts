// Text, and the markup in it that gives no token: `</>` and the brackets of CDATA.

import { checkNulls } from './characters.js';
import { CDATA_OPEN } from './comments.js';
import { checkReferences } from './references.js';
import type { Report } from './report.js';

const CDATA_CLOSE = ']]>';

/** For ordinary text, and for what lies between two tokens. */
export function checkData(source: string, report: Report): void {
  let start = 0;
  for (let open = source.indexOf(CDATA_OPEN); open >= 0; open = source.indexOf(CDATA_OPEN, start)) {
    checkOutsideCdata(source.slice(start, open), report, start);
    const close = source.indexOf(CDATA_CLOSE, open);
    if (close < 0) report.add('eof-in-cdata', source.length);
    start = close < 0 ? source.length : close + CDATA_CLOSE.length;
  }
  checkOutsideCdata(source.slice(start), report, start);
}

function checkOutsideCdata(part: string, report: Report, index: number): void {
  checkReferences(part, report, index);
  for (let open = part.indexOf('<'); open >= 0; open = part.indexOf('<', open + 1)) {
    const isEndTag = part[open + 1] === '/';
    const name = index + open + (isEndTag ? '</' : '<').length;
    if (report.isEndOfInput(name)) report.add('eof-before-tag-name', name);
    else
      report.add(isEndTag ? 'missing-end-tag-name' : 'invalid-first-character-of-tag-name', name);
  }
  checkNulls(part, report, index);
}

/** For a script that the input ends in. Any `-->` undoes `<!--`, even that of `<!-->`. */
export function checkUnclosedScript(source: string, report: Report): void {
  const open = source.lastIndexOf('<!--');
  if (open >= 0 && !source.includes('-->', open))
    report.add('eof-in-script-html-comment-like-text', source.length);
}
