import { Flag } from '../../assembly/layout.js';
import { unitAt } from '../built-ins.js';
import type { Batch } from '../kernel/batch.js';
import { decodeField, excerptValueSource } from '../kernel/excerpt.js';
import { nameEndOf, unitBeforeValue, valueStartOf } from '../kernel/records.js';
import { decodeValue } from '../text/decode.js';
import { replaceInSlices } from '../text/slices.js';
import type { Edit, Holder, Scope } from './scope.js';
import { Span } from './span.js';

/** What stands before a value. Any other unit means that it has no quotes. */
const enum Opener {
  NoEquals = 0,
  DoubleQuote = 0x22,
  SingleQuote = 0x27,
}

// Angle brackets too, so that a value cannot end a `noscript` that a browser reads as raw text.
// XHTML would read a tab or a line feed as a space.
const IN_DOUBLE_QUOTES = /[&<>"\t\n\r]/g;
const IN_SINGLE_QUOTES = /[&<>'\t\n\r]/g;
const WITHOUT_QUOTES = /[&<>"'`\t\n\f\r ]/g;
const NEEDS_QUOTES = /^$|[\t\n\f\r "'=<>`]/;
const NAMED: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

function asReference(character: string): string {
  return NAMED[character] ?? `&#${unitAt(character, 0)};`;
}

function escapeWith(text: string, unsafe: RegExp): string {
  // Callbacks mostly return joined strings, which V8 tests more quickly once one unit has been read.
  unitAt(text, 0);
  unsafe.lastIndex = 0;
  return unsafe.test(text) ? replaceInSlices(text, unsafe, asReference) : text;
}

const decode = (source: string): string => decodeValue(source, Flag.NeedsDecoding);

export class AttributeValue implements Holder {
  readonly scope: Scope;
  readonly text: string;
  private readonly span: Span;
  private readonly opener: number;

  constructor(scope: Scope, batch: Batch, field: number) {
    const source = excerptValueSource(batch, field);
    const start = valueStartOf(batch, field);
    this.scope = scope;
    this.text = decodeField(batch, field, source);
    this.span = new Span(start, source, this.text, decode);
    this.opener = start > nameEndOf(batch, field) ? unitBeforeValue(batch, field) : Opener.NoEquals;
  }

  startOf(offset: number): number {
    return this.scope.toPage(this.span.toDocument(offset));
  }

  endOf(offset: number): number {
    return this.startOf(offset);
  }

  replace(start: number, end: number, text: string, edits: Edit[]): void {
    const { span } = this;
    const html =
      span.terminatorAt(start) + this.spell(text, start === 0 && end === this.text.length);
    this.scope.replace(span.toDocument(start), span.toDocument(end), html, edits);
  }

  /** A whole value gets an `=` and quotes if it had none and needs them. */
  private spell(text: string, isWhole: boolean): string {
    const { opener } = this;
    if (opener === Opener.SingleQuote) return escapeWith(text, IN_SINGLE_QUOTES);
    if (opener === Opener.DoubleQuote) return escapeWith(text, IN_DOUBLE_QUOTES);
    if (!isWhole) return escapeWith(text, WITHOUT_QUOTES);
    const escaped = escapeWith(text, IN_DOUBLE_QUOTES);
    if (opener === Opener.NoEquals) return `="${escaped}"`;
    return NEEDS_QUOTES.test(text) ? `"${escaped}"` : escaped;
  }
}
