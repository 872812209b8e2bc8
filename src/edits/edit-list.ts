import { append } from '../built-ins.js';
import { NO_BYTES } from '../input/bytes.js';
import { type Escape, encodeAscii, LONGEST_ASCII } from './encode.js';

export type { Escape };

const asReference: Escape = (codePoint) => `&#${codePoint};`;

/** Spans in the order of the document, and the text that replaces each. */
export class EditList {
  starts: number[] = [];
  ends: number[] = [];
  texts: string[] = [];
  private escapes: Escape[] = [];
  lengths: number[] = [];
  totalLength = 0;
  /** It stays false until the list is cleared. */
  private mayBeAscii = true;

  get length(): number {
    return this.texts.length;
  }

  add(start: number, end: number, text: string, escapeLacking: Escape | undefined): void {
    if (escapeLacking !== undefined) this.escapes[this.texts.length] = escapeLacking;
    append(this.starts, start);
    append(this.ends, end);
    append(this.texts, text);
    append(this.lengths, text.length);
    this.totalLength += text.length;
  }

  escapeAt(index: number): Escape {
    return this.escapes[index] ?? asReference;
  }

  /** The texts side by side, if they are ASCII and not too long for `encodeAscii`. */
  asAscii(): Uint8Array | undefined {
    if (this.totalLength === 0) return NO_BYTES;
    const bytes =
      this.mayBeAscii && this.totalLength <= LONGEST_ASCII
        ? encodeAscii(this.texts.join(''))
        : undefined;
    this.mayBeAscii = bytes !== undefined;
    return bytes;
  }

  clear(): void {
    if (this.length === 0) return;
    this.starts = [];
    this.ends = [];
    this.texts = [];
    this.escapes = [];
    this.lengths = [];
    this.totalLength = 0;
    this.mayBeAscii = true;
  }
}
