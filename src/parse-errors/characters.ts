// Characters that a page should not have, whether as themselves or as references.

import type { Report } from './report.js';

const CONTROL = /[^\P{Cc}\0\t\n\f\r]/u;
const SURROGATE = /\p{Cs}/u;
const NONCHARACTER = /\p{Noncharacter_Code_Point}/u;
const UNWANTED = new RegExp(`${CONTROL.source}|${SURROGATE.source}|${NONCHARACTER.source}`, 'gu');
const NULL = /\0/g;

export function flawOf(character: string): 'control' | 'surrogate' | 'noncharacter' | undefined {
  if (CONTROL.test(character)) return 'control';
  if (SURROGATE.test(character)) return 'surrogate';
  return NONCHARACTER.test(character) ? 'noncharacter' : undefined;
}

/** These are errors wherever they stand. */
export function checkInputStream(text: string, report: Report): void {
  for (const { 0: character, index } of text.matchAll(UNWANTED)) {
    const flaw = flawOf(character);
    if (flaw === 'control') report.add('control-character-in-input-stream', index);
    else if (flaw !== undefined) report.add(`${flaw}-in-input-stream`, index);
  }
}

export function checkNulls(part: string, report: Report, index = 0): void {
  report.addEach('unexpected-null-character', NULL, part, index);
}
