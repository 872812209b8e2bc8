import { append } from '../built-ins.js';
import { NON_ASCII } from '../input/byte-units.js';

/** Spells a code point in ASCII, or throws where nothing can. */
export type Escape = (codePoint: number) => string;

const asReference: Escape = (codePoint) => `&#${codePoint};`;

/** Spans in the order of the document, and the text that replaces each. */
export class EditList {
  starts: number[] = [];
  ends: number[] = [];
  texts: string[] = [];
  private escapes: Escape[] = [];
  /** So many of the texts are known to be ASCII. */
  private asciiCount = 0;

  get length(): number {
    return this.texts.length;
  }

  add(start: number, end: number, text: string, escapeLacking: Escape | undefined): void {
    if (escapeLacking !== undefined) this.escapes[this.texts.length] = escapeLacking;
    append(this.starts, start);
    append(this.ends, end);
    append(this.texts, text);
  }

  escapeAt(index: number): Escape {
    return this.escapes[index] ?? asReference;
  }

  isAscii(): boolean {
    const { texts } = this;
    while (this.asciiCount < texts.length && !NON_ASCII.test(texts[this.asciiCount]))
      this.asciiCount++;
    return this.asciiCount === texts.length;
  }

  clear(): void {
    if (this.length === 0) return;
    this.starts = [];
    this.ends = [];
    this.texts = [];
    this.escapes = [];
    this.asciiCount = 0;
  }
}
