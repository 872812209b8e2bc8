// The URLs of CSS: `url()`, `@import` and the strings of `image-set()`.
//
// It jumps from mark to mark, and makes no token of what lies between. A general tokenizer would take
// longer over one style sheet than all else takes over its page, and builds a long `data:` URL a
// character at a time, in more memory than the heap has.

import { decodeName } from '../text/names.js';
import { detach } from '../text/own-strings.js';
import {
  badUrlEnd,
  bareUrlEnd,
  decodeCss,
  escapeCss,
  nameEnd,
  nameStart,
  skipSpaces,
  stringEnd,
} from './css-text.js';
import { isExternal, type Slot, type SlotSink, type UrlSyntax } from './syntax.js';

/** A match ends with the unit that says what it is. A backslash may hide any name. */
const MARK = /["'\\@]|\/\*|(?:url|image-set)\(/gi;
/** Where nesting matters: in an `image-set()` and in the prelude of an at-rule. */
const FINE_MARK = /["'\\@();{}]|\/\*/g;
const IMAGE_SET = /^(?:-webkit-)?image-set$/;
/** What they hold in `url()` is a name or a test, and rewriting it would break the sheet. */
const NEVER_FETCHES = /^(?:namespace|supports|(?:-moz-)?document)$/;
/** Any name that matters is shorter, even with every letter escaped. */
const LONGEST_NAME = 256;

/** `<` too, so that nothing can end the `style` or a `noscript` around it. */
const UNSAFE_IN_STRING = /[^ !#-&(-;=-[\]-~\x80-\uffff]/g;
const UNSAFE_IN_BARE_URL = /[^!#-&*-;=-[\]-~\x80-\uffff]/g;

const enum Prelude {
  None,
  /** That of an `@import`, up to its URL. */
  Import,
  Ignored,
}

export const CSS: UrlSyntax = {
  find(css: string, sink: SlotSink): void {
    if (css.includes('(') || css.includes('@')) new CssReader(css, sink).read();
  },
  spell: (url: string, css: string, { start }: Slot): string =>
    escapeCss(url, isQuote(css[start - 1]) ? UNSAFE_IN_STRING : UNSAFE_IN_BARE_URL),
};

function isQuote(character: string): boolean {
  return character === '"' || character === "'";
}

class CssReader {
  private readonly css: string;
  private readonly sink: SlotSink;
  /** Always between two tokens. */
  private position = 0;
  /** Of parentheses. Only differences within an `image-set()` or a prelude mean anything. */
  private depth = 0;
  /** The depth inside each open `image-set()`. */
  private readonly imageSets: number[] = [];
  private prelude = Prelude.None;
  private preludeDepth = 0;

  constructor(css: string, sink: SlotSink) {
    this.css = css;
    this.sink = sink;
  }

  read(): void {
    for (;;) {
      const marks = this.prelude === Prelude.None && this.imageSets.length === 0 ? MARK : FINE_MARK;
      marks.lastIndex = this.position;
      if (!marks.test(this.css)) return;
      this.readMark(marks.lastIndex - 1);
    }
  }

  private readMark(at: number): void {
    const { css, position } = this;
    const mark = css[at];
    this.position = at + 1;
    if (mark === '(' || mark === '\\') this.readName(position, at);
    else if (isQuote(mark)) this.readString(at, this.expectsUrl());
    else if (mark === '*') this.position = css.indexOf('*/', at + 1) + 2;
    else if (mark === '@') this.readAtKeyword();
    else if (mark === ')') this.closeParenthesis();
    else this.prelude = Prelude.None;
    // A comment that is never closed.
    if (this.position <= at) this.position = css.length;
  }

  private expectsUrl(): boolean {
    return this.prelude === Prelude.Import || this.imageSets.at(-1) === this.depth;
  }

  private nameBetween(start: number, end: number): string {
    return end - start > LONGEST_NAME ? '' : decodeName(decodeCss(this.css, start, end));
  }

  /** For a name, perhaps empty, that ends at the mark `(` or goes on with an escape. */
  private readName(unread: number, mark: number): void {
    const { css } = this;
    const start = nameStart(css, mark, unread);
    const end = nameEnd(css, mark);
    this.position = Math.max(end, mark + 1);
    if (css[end] !== '(') return;
    this.position = end + 1;
    const followsCommentOpener = start - 2 >= unread && css.startsWith('<!--', start - 2);
    const name =
      css[start - 1] === '#' ? '' : this.nameBetween(followsCommentOpener ? start + 2 : start, end);
    if (name === 'url') {
      this.readUrl();
      return;
    }
    this.depth++;
    if (IMAGE_SET.test(name)) this.imageSets.push(this.depth);
  }

  private readAtKeyword(): void {
    const start = this.position;
    this.position = nameEnd(this.css, start);
    const name = this.nameBetween(start, this.position);
    if (this.prelude !== Prelude.None) return;
    this.preludeDepth = this.depth;
    if (name === 'import') this.prelude = Prelude.Import;
    else if (NEVER_FETCHES.test(name)) this.prelude = Prelude.Ignored;
  }

  private closeParenthesis(): void {
    if (this.imageSets.at(-1) === this.depth) this.imageSets.pop();
    if (--this.depth < this.preludeDepth) this.prelude = Prelude.None;
  }

  private readUrl(): void {
    const { css } = this;
    const start = skipSpaces(css, this.position);
    if (isQuote(css[start])) {
      this.depth++;
      this.readString(start, true);
      return;
    }
    const end = bareUrlEnd(css, start);
    const close = skipSpaces(css, end);
    this.position = badUrlEnd(css, close) + 1;
    if (close === css.length || css[close] === ')') this.report(start, end, false);
  }

  private readString(opening: number, isUrl: boolean): void {
    const { css } = this;
    const end = stringEnd(css, opening);
    this.position = end + 1;
    if (isUrl && (end === css.length || isQuote(css[end]))) this.report(opening + 1, end, true);
  }

  private report(start: number, end: number, isString: boolean): void {
    if (this.prelude === Prelude.Ignored) return;
    // What follows the URL of an import are its conditions.
    if (this.prelude === Prelude.Import) this.prelude = Prelude.Ignored;
    const url = detach(decodeCss(this.css, start, end, isString));
    if (isExternal(url)) this.sink.take({ url, start, end, entryEnd: end });
  }
}
