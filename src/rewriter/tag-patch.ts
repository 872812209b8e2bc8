// Makes the changes to a start tag in place, so that its other bytes stay.

import type { Splicer } from '../edits/splicer.js';
import { isSpace } from '../text/whitespace.js';
import type { Output } from './output.js';
import type { SourceAttributes } from './source-attributes.js';
import type { StartTag } from './start-tag.js';
import { quotable, refuseLacking } from './syntax.js';

const QUOTE = 0x22;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
const EQUALS = 0x3d;
const GREATER_THAN = 0x3e;

export class TagPatcher {
  private readonly splicer: Splicer;
  private readonly output: Output;

  constructor(splicer: Splicer, output: Output) {
    this.splicer = splicer;
    this.output = output;
  }

  patch(tag: StartTag): void {
    const { changed, newName, hasRemovals } = tag;
    const attributes = tag.attributes as SourceAttributes;
    if (newName !== undefined)
      this.output.patch(tag.start + 1, tag.nameEnd, newName, refuseLacking);
    for (let place = 0; changed !== undefined && place < attributes.count; place++) {
      const value = changed[place];
      if (typeof value === 'string') this.setValue(attributes, place, value);
      else if (hasRemovals && isRemoved(tag, place)) place = this.removeFrom(tag, place);
    }
    if (tag.added !== undefined) this.add(tag, hasRemovals);
  }

  private setValue(attributes: SourceAttributes, place: number, value: string): void {
    const text = quotable(value, this.splicer.reader.settings);
    const start = attributes.valueStart(place);
    if (this.quoteOf(attributes, place) === QUOTE)
      this.output.patch(start, attributes.valueEnd(place), text);
    else this.output.patch(attributes.nameEnd(place), this.endOf(attributes, place), `="${text}"`);
  }

  /** Removes attributes that stand together, and returns the place of the last. */
  private removeFrom(tag: StartTag, first: number): number {
    const attributes = tag.attributes as SourceAttributes;
    let last = first;
    while (last + 1 < attributes.count && isRemoved(tag, last + 1)) last++;
    const end = this.endOf(attributes, last);
    const next = this.splicer.unitAt(end);
    const isLast = last + 1 === attributes.count;
    // What follows must not run into the attribute before, nor become its value.
    let gap = isSpace(next) || next === GREATER_THAN || (next === SLASH && first === 0) ? '' : ' ';
    if (!isLast && this.splicer.unitAt(attributes.nameStart(last + 1)) === EQUALS) gap = ' /';
    if (isLast && tag.added !== undefined) gap = '';
    this.output.patch(first === 0 ? tag.nameEnd : this.endOf(attributes, first - 1), end, gap);
    return last;
  }

  private add(tag: StartTag, hasRemovals: boolean): void {
    const attributes = tag.attributes as SourceAttributes;
    const last = attributes.count - 1;
    const end = last < 0 ? tag.nameEnd : this.endOf(attributes, last);
    const { output, splicer } = this;
    const isAsWritten =
      last >= 0 && tag.changed?.[last] === undefined && !(hasRemovals && isRemoved(tag, last));
    // After `a=` with no value, the next name would be one.
    if (isAsWritten && end > attributes.nameEnd(last) && end === attributes.valueStart(last))
      output.patch(end, end, '""');
    for (const { name, value } of tag.added ?? []) {
      if (value === null) continue;
      output.patch(end, end, ` ${name}="`, refuseLacking);
      output.patch(end, end, `${quotable(value, splicer.reader.settings)}"`);
    }
    if (splicer.unitAt(end) === SLASH) output.patch(end, end, ' ');
  }

  /** Zero if the value has none. */
  private quoteOf(attributes: SourceAttributes, place: number): number {
    const start = attributes.valueStart(place);
    const before = start > attributes.nameEnd(place) ? this.splicer.unitAt(start - 1) : 0;
    return before === QUOTE || before === APOSTROPHE ? before : 0;
  }

  private endOf(attributes: SourceAttributes, place: number): number {
    return attributes.valueEnd(place) + (this.quoteOf(attributes, place) === 0 ? 0 : 1);
  }
}

/** A repeat of a removed name goes too, or it would take its place. */
function isRemoved(tag: StartTag, place: number): boolean {
  return tag.changed?.[tag.find(tag.attributes.nameAt(place))] === null;
}
