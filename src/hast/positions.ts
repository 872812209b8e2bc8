// Where nodes stand in the source, in unist's terms.

import type { Element } from 'hast';
import { LineIndex } from '../text/line-index.js';
import { isSpace } from '../text/whitespace.js';

export type Position = NonNullable<Element['position']>;

/** Each element may look back so far, and no further, which keeps the time linear. */
const LONGEST_END_TAG = 256;
const LESS_THAN = 0x3c;
const SLASH = 0x2f;
const GREATER_THAN = 0x3e;
const LOWER_CASE_BIT = 0x20;

export class Positions {
  private readonly source: string;
  private readonly lines = new LineIndex();

  constructor(source: string) {
    this.source = source;
    this.lines.append(source);
  }

  point(offset: number): Position['start'] {
    const { line, column } = this.lines.locate(offset);
    return { line, column, offset };
  }

  between(start: number, end: number): Position {
    return { start: this.point(start), end: this.point(end) };
  }

  /** Where the end tag of this name starts, if one ends at `end`. Otherwise -1. */
  endTagStart(name: string, end: number): number {
    const { source } = this;
    if (source.charCodeAt(end - 1) !== GREATER_THAN) return -1;
    const earliest = Math.max(end - name.length - LONGEST_END_TAG, 0);
    let start = end - name.length - '</>'.length;
    while (start > earliest && source.charCodeAt(start) !== LESS_THAN) start--;
    if (source.charCodeAt(start) !== LESS_THAN || source.charCodeAt(start + 1) !== SLASH) return -1;
    let at = start + '</'.length;
    for (let index = 0; index < name.length; index++, at++) {
      if ((source.charCodeAt(at) | LOWER_CASE_BIT) !== (name.charCodeAt(index) | LOWER_CASE_BIT))
        return -1;
    }
    const next = source.charCodeAt(at);
    return next === GREATER_THAN || next === SLASH || isSpace(next) ? start : -1;
  }
}
