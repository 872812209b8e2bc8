/** An array up to this many words is kept for the next call. */
const KEPT_WORDS = 1024 * 1024;

/** Lends one array again and again, since the pages of a new one cost more than the work in it. */
export class Scratch {
  private spare: Int32Array = new Int32Array(0);

  /** It has at least this length, and holds whatever its last user left. */
  take(length: number): Int32Array {
    if (length <= this.spare.length) return this.spare;
    const words = new Int32Array(2 ** Math.ceil(Math.log2(length)));
    if (words.length <= KEPT_WORDS) this.spare = words;
    return words;
  }
}
