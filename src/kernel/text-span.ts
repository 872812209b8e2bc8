// A text node's data as a range of a string that exists already, for those who read it unit by unit.

import { Flag, TokenWord } from '../../assembly/layout.js';
import type { Batch } from './batch.js';
import { readTreeText } from './read.js';

export class TextSpan {
  text = '';
  start = 0;
  end = 0;

  /** For a text of an annotated batch. */
  load(batch: Batch, at: number, head: number): void {
    if ((head & (Flag.NeedsDecoding | Flag.Copied | Flag.OnlySpaces)) !== 0) {
      this.set(readTreeText(batch, at, head));
      return;
    }
    this.text = batch.text;
    this.start = batch.words[at + TokenWord.Start] - batch.textStart;
    this.end = batch.words[at + TokenWord.End] - batch.textStart;
  }

  set(text: string): void {
    this.text = text;
    this.start = 0;
    this.end = text.length;
  }
}
