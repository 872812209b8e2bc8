// Preformatted text as a fenced block.

import { Name } from '../../../assembly/names.js';
import { unitAt } from '../../built-ins.js';
import { Box } from '../boxes.js';
import type { Outline } from '../outline.js';
import { writeText } from '../text.js';
import { Unit, type UnitBuffer } from '../unit-buffer.js';
import type { Containers } from './containers.js';

const SHORTEST_FENCE = 3;
const LANGUAGE = /(?:^|\s)(?:language|lang|highlight-source)-([\w+#.-]{1,40})(?:\s|$)/;
const LINE_END = /\r\n?|\n/g;
/** Sites name the language on a wrapper as far out as this. */
const WRAPPERS = 2;

/** For the box that starts at `first` and ends at `last`. */
export function writeCodeBlock(
  outline: Outline,
  first: number,
  last: number,
  containers: Containers,
  out: UnitBuffer,
): void {
  const code = writeText(outline, first, last).trimEnd();
  if (code === '') return;
  const fence = '`'.repeat(Math.max(mostBackticks(code) + 1, SHORTEST_FENCE));
  containers.startBlock();
  out.write(fence);
  out.write(languageOf(outline, first));
  for (let start = 0; start < code.length; ) {
    LINE_END.lastIndex = start;
    const next = LINE_END.test(code) ? LINE_END.lastIndex : code.length;
    let end = next;
    while (end > start && isLineEnd(unitAt(code, end - 1))) end--;
    if (end === start) containers.writeEmptyLine();
    else containers.startLine();
    out.write(code, start, end);
    start = next;
  }
  containers.startLine();
  out.write(fence);
}

function isLineEnd(unit: Unit): boolean {
  return unit === Unit.LineFeed || unit === Unit.Return;
}

function mostBackticks(code: string): number {
  let most = 0;
  for (let start = code.indexOf('`'); start >= 0; ) {
    let end = start + 1;
    while (unitAt(code, end) === Unit.Backtick) end++;
    most = Math.max(most, end - start);
    start = code.indexOf('`', end);
  }
  return most;
}

/** From the class of the `code` inside, of the block itself, or of a wrapper that starts with it. */
function languageOf(outline: Outline, first: number): string {
  const { tree } = outline;
  const elements = [outline.node(first)];
  for (let up = 0; up < WRAPPERS; up++) {
    const parent = tree.parent(elements[up]);
    // So a wrapper's class is read once, however many blocks it has.
    if (elements[up] - parent > 2) break;
    elements.push(parent);
  }
  const inner = outline.box(first + 1) === Box.PreservedText ? first + 2 : first + 1;
  if (outline.box(inner) === Box.Phrase) elements.unshift(outline.node(inner));
  for (const element of elements) {
    const match = element > 0 && LANGUAGE.exec(tree.attribute(element, Name.Class) ?? '');
    if (match) return match[1];
  }
  return '';
}
