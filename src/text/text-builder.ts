import { flatten } from './own-strings.js';
import { stringTooLong } from './string-limit.js';

/** Each `+=` costs a node of 32 bytes, so pieces are copied together once they make this much. */
const BLOCK_LENGTH = 16 * 1024;

/** Joins any number of pieces in little more memory than the text. Throws `string-too-long`. */
export class TextBuilder {
  private blocks = '';
  private recent = '';

  get length(): number {
    return this.blocks.length + this.recent.length;
  }

  append(piece: string): void {
    try {
      this.recent += piece;
      if (this.recent.length < BLOCK_LENGTH) return;
      this.blocks += flatten(this.recent);
      this.recent = '';
    } catch (error) {
      throw stringTooLong(error);
    }
  }

  /** Returns the text, and starts afresh. */
  take(): string {
    const { blocks, recent } = this;
    this.blocks = this.recent = '';
    try {
      return blocks + flatten(recent);
    } catch (error) {
      throw stringTooLong(error);
    }
  }
}
