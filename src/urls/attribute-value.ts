import { unitAt } from '../built-ins.js';
import type { AttributeView } from '../kernel/attributes.js';
import { decodeAnyValue } from '../kernel/decode.js';
import { replaceInSlices } from '../text/slices.js';
import type { Edit, Holder, Scope } from './scope.js';
import { Span } from './span.js';

/** What stands before a value. Zero means that it has no quotes. */
const enum Opener {
  NoEquals = -1,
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

/** It is the span itself, since one is made for nearly every URL. */
export class AttributeValue extends Span implements Holder {
  readonly scope: Scope;
  readonly isPlainUrl: boolean;
  private readonly opener: number;

  constructor(scope: Scope, attributes: AttributeView, index: number, mayBeReplaced: boolean) {
    const source = attributes.source(index);
    const start = attributes.valueStart(index);
    super(start, source, attributes.decode(index, source), decodeAnyValue);
    this.isPlainUrl = attributes.isPlainUrl(index);
    this.scope = scope;
    this.opener =
      mayBeReplaced && start > attributes.nameEnd(index)
        ? attributes.quote(index)
        : Opener.NoEquals;
  }

  startOf(offset: number): number {
    return this.scope.toPage(this.toDocument(offset));
  }

  endOf(offset: number): number {
    return this.startOf(offset);
  }

  replace(start: number, end: number, text: string, edits: Edit[]): void {
    const html =
      this.terminatorAt(start) + this.spell(text, start === 0 && end === this.text.length);
    this.scope.replace(this.toDocument(start), this.toDocument(end), html, edits);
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
