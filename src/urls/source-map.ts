// From offsets in a decoded text back to offsets in its source.

import { countBefore } from '../sorted.js';

/** All that can be longer than what it stands for. A following `=` decides whether it is decoded. */
const MAY_SHRINK = /\r\n|&[#a-z][a-z\d]*[;=]?/gi;
const FIRST_CAPACITY = 8;

export type Decode = (source: string) => string;

export class SourceMap {
  private readonly source: string;
  private readonly decode: Decode;
  /** Pairs: the decoded offset of something that shrank, and what has been lost up to its end. */
  private pairs = new Int32Array(2 * FIRST_CAPACITY);
  private count = 0;
  /** The source is searched only as far as it has been asked about. */
  private searched = 0;
  private lost = 0;

  constructor(source: string, decode: Decode) {
    this.source = source;
    this.decode = decode;
  }

  toSource(offset: number): number {
    while (this.searched - this.lost < offset && this.searched < this.source.length) this.extend();
    const low = countBefore(this.count, (index) => this.pairs[2 * index] < offset);
    return low === 0 ? offset : offset + this.pairs[2 * low - 1];
  }

  private extend(): void {
    MAY_SHRINK.lastIndex = this.searched;
    const match = MAY_SHRINK.exec(this.source);
    this.searched = match === null ? this.source.length : MAY_SHRINK.lastIndex;
    if (match === null) return;
    const loss = match[0].length - this.decode(match[0]).length;
    if (loss === 0) return;
    if (2 * this.count === this.pairs.length) {
      const { pairs } = this;
      this.pairs = new Int32Array(2 * pairs.length);
      this.pairs.set(pairs);
    }
    this.pairs[2 * this.count] = match.index - this.lost;
    this.lost += loss;
    this.pairs[2 * this.count++ + 1] = this.lost;
  }
}
