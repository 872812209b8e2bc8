// The text of a `style` element. In HTML it is one piece of source. In SVG and XHTML it may have
// character references, and be cut up by CDATA sections, comments and child elements.

import type { EventCursor } from '../kernel/cursor.js';
import { decodeAnyLiteral, SECTION } from '../kernel/decode.js';
import { countBefore } from '../sorted.js';
import { TextBuilder } from '../text/text-builder.js';
import { escapeCodePoint, escapeCss } from './css-text.js';
import { type Edit, type Holder, NESTED, type Scope } from './scope.js';
import type { Decode } from './source-map.js';
import { Span } from './span.js';

const CDATA_OPENER = '<![CDATA[';
/** As CSS escapes they are safe inside and outside a CDATA section. */
const MARKUP = /[&>]/g;

/** CSS reads line ends and NUL as HTML would have left them. */
const asWritten: Decode = (source) => source;

interface Piece {
  readonly span: Span;
  /** The number of its text node. */
  readonly node: number;
  /** Its offset in the whole text. */
  readonly offset: number;
}

export class StyleSheet implements Holder {
  readonly scope: Scope;
  readonly isPlainUrl = false;
  /** Once `close` has been called. */
  text = '';
  private readonly pieces: Piece[] = [];
  private isRaw = false;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  addText(event: EventCursor): void {
    const { start, number: node } = event;
    const source = event.source();
    this.isRaw = event.isVerbatim;
    if (this.isRaw) {
      this.add(source, start, node, asWritten);
      return;
    }
    const asText = event.decoder();
    let from = 0;
    for (const { 0: section, 1: content = '', index } of source.matchAll(SECTION)) {
      this.add(source.slice(from, index), start + from, node, asText);
      this.add(content, start + index + CDATA_OPENER.length, node, decodeAnyLiteral);
      from = index + section.length;
    }
    this.add(source.slice(from), start + from, node, asText);
  }

  /** The text of a child element is no part of the sheet. Its nodes are those after its own. */
  dropChild(element: number): void {
    while ((this.pieces.at(-1)?.node ?? 0) > element) this.pieces.pop();
  }

  close(): void {
    const text = new TextBuilder();
    for (const { span } of this.pieces) text.append(span.text);
    this.text = text.take();
  }

  startOf(offset: number): number {
    return this.toPage(this.pieces[this.indexAt(offset)], offset);
  }

  endOf(offset: number): number {
    return this.toPage(this.pieces[this.indexAt(offset - 1)], offset);
  }

  /** The new text goes into the first piece. Of the others only text is removed, and no markup. */
  replace(start: number, end: number, text: string, edits: Edit[]): void {
    const { pieces } = this;
    let css = this.isRaw ? text : escapeCss(text, MARKUP);
    for (let index = this.indexAt(start); pieces[index]?.offset < end; index++) {
      const { span, offset } = pieces[index];
      const from = Math.max(start - offset, 0);
      const to = Math.min(end - offset, span.text.length);
      const html = span.terminatorAt(from) + css;
      this.scope.replace(span.toDocument(from), span.toDocument(to), html, edits, escapeCodePoint);
      css = '';
    }
  }

  private add(source: string, start: number, node: number, decode: Decode): void {
    if (source === '') return;
    const last = this.pieces.at(-1);
    if (last !== undefined) this.scope.document.budget.hold(1, 0, NESTED);
    const offset = last === undefined ? 0 : last.offset + last.span.text.length;
    this.pieces.push({ span: new Span(start, source, decode(source), decode), node, offset });
  }

  private toPage(piece: Piece, offset: number): number {
    return this.scope.toPage(piece.span.toDocument(offset - piece.offset));
  }

  /** The piece that has the unit at `offset`. */
  private indexAt(offset: number): number {
    const { pieces } = this;
    return Math.max(countBefore(pieces.length, (index) => pieces[index].offset <= offset) - 1, 0);
  }
}
