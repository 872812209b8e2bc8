import { unitAt } from '../built-ins.js';
import { type Decode, SourceMap } from './source-map.js';

const MAY_END_REFERENCE = /[a-z\d]/i;

/** A stretch of one document's source, and what it decodes to. */
export class Span {
  readonly text: string;
  /** An offset in the document, as all are here but those in `text`. */
  private readonly start: number;
  private readonly source: string;
  private readonly decode: Decode;
  private map: SourceMap | undefined;

  constructor(start: number, source: string, text: string, decode: Decode) {
    this.text = text;
    this.start = start;
    this.source = source;
    this.decode = decode;
    this.map = undefined;
  }

  toDocument(offset: number): number {
    const { source, text } = this;
    // Decoding only ever shortens.
    if (offset === 0 || source.length === text.length) return this.start + offset;
    if (offset === text.length) return this.start + source.length;
    this.map ??= new SourceMap(source, this.decode);
    return this.start + this.map.toSource(offset);
  }

  /** A character reference without its semicolon would swallow the start of what is written after it. */
  terminatorAt(offset: number): string {
    if (offset === 0 || this.source.length === this.text.length) return '';
    const last = this.source[this.toDocument(offset) - this.start - 1];
    const isOpen =
      MAY_END_REFERENCE.test(last) && unitAt(last, 0) !== unitAt(this.text, offset - 1);
    return isOpen ? ';' : '';
  }
}
