// Makes the changes to a start tag in place, so that its other bytes stay. It runs during its event.

import type { AttributeView } from '../kernel/attributes.js';
import { isSpace } from '../text/whitespace.js';
import type { Output } from './output.js';
import type { StartTag } from './start-tag.js';
import { quotable, refuseLacking } from './syntax.js';

const QUOTE = 0x22;
const SLASH = 0x2f;
const EQUALS = 0x3d;
const GREATER_THAN = 0x3e;

export function patchTag(tag: StartTag, output: Output): void {
  const { changed, newName, hasRemovals } = tag;
  const attributes = tag.attributes as AttributeView;
  if (newName !== undefined) output.patch(tag.start + 1, nameEndOf(tag), newName, refuseLacking);
  for (let index = 0; changed !== undefined && index < attributes.count; index++) {
    const value = changed[index];
    if (typeof value === 'string') {
      const text = quotable(value, tag.splicer.settings);
      if (attributes.quote(index) === QUOTE)
        output.patch(attributes.valueStart(index), attributes.valueEnd(index), text);
      else output.patch(attributes.nameEnd(index), attributes.end(index), `="${text}"`);
    } else if (hasRemovals && isRemoved(tag, index)) index = removeFrom(tag, index, output);
  }
  if (tag.added !== undefined) addAttributes(tag, output);
}

export function endsWithSlash({ attributes, end, splicer }: StartTag): boolean {
  if (splicer.unitAt(end - 2) !== SLASH) return false;
  return (
    attributes.count === 0 || (attributes as AttributeView).valueEnd(attributes.count - 1) < end - 1
  );
}

function nameEndOf({ start, splicer }: StartTag): number {
  for (let position = start + 1; ; position++) {
    const unit = splicer.unitAt(position);
    if (unit === GREATER_THAN || unit === SLASH || isSpace(unit)) return position;
  }
}

/** Removes attributes that stand together, and returns the index of the last. */
function removeFrom(tag: StartTag, first: number, output: Output): number {
  const attributes = tag.attributes as AttributeView;
  let last = first;
  while (last + 1 < attributes.count && isRemoved(tag, last + 1)) last++;
  const end = attributes.end(last);
  const next = tag.splicer.unitAt(end);
  const isLast = last + 1 === attributes.count;
  // What follows must not run into the attribute before, nor become its value.
  let gap = isSpace(next) || next === GREATER_THAN || (next === SLASH && first === 0) ? '' : ' ';
  if (!isLast && tag.splicer.unitAt(attributes.nameStart(last + 1)) === EQUALS) gap = ' /';
  if (isLast && tag.added !== undefined) gap = '';
  output.patch(first === 0 ? nameEndOf(tag) : attributes.end(first - 1), end, gap);
  return last;
}

function addAttributes(tag: StartTag, output: Output): void {
  const attributes = tag.attributes as AttributeView;
  const last = attributes.count - 1;
  const end = last < 0 ? nameEndOf(tag) : attributes.end(last);
  const isAsWritten =
    last >= 0 && tag.changed?.[last] === undefined && !(tag.hasRemovals && isRemoved(tag, last));
  // After `a=` with no value, the next name would be one.
  if (isAsWritten && end > attributes.nameEnd(last) && end === attributes.valueStart(last))
    output.patch(end, end, '""');
  for (const { name, value, isUsual } of tag.added ?? []) {
    if (value === null) continue;
    const rest = `${quotable(value, tag.splicer.settings)}"`;
    // Only the value may get character references.
    if (isUsual) output.patch(end, end, ` ${name}="${rest}`);
    else {
      output.patch(end, end, ` ${name}="`, refuseLacking);
      output.patch(end, end, rest);
    }
  }
  if (tag.splicer.unitAt(end) === SLASH) output.patch(end, end, ' ');
}

/** A repeat of a removed name goes too, or it would take its place. */
function isRemoved(tag: StartTag, index: number): boolean {
  return tag.changed?.[tag.firstLike(index)] === null;
}
