// A text node's data as a range of a string that exists already, for those who read it unit by unit.

import { Flag, TokenWord } from '../../assembly/layout.js';
import type { Batch } from './batch.js';
import { readTreeText } from './read.js';

export class TextSpan {
  text = '';
  start = 0;
  end = 0;
  /** Between its first unit and its last, the only whitespace of CSS is single spaces. */
  isCollapsed = false;
  /** It is false only if the job's syntax and all spaces beyond ASCII are known to be absent. */
  mayHaveSyntax = true;

  /** For a text of an annotated batch. Unless `keepsSpaces`, its whitespace may come collapsed. */
  load(batch: Batch, at: number, head: number, keepsSpaces: boolean): void {
    this.isCollapsed = (head & Flag.Collapsed) !== 0 && !keepsSpaces;
    this.mayHaveSyntax = !this.isCollapsed || (head & Flag.HasSyntax) !== 0;
    if (this.isCollapsed) {
      this.text = batch.wideCopies;
      this.start = batch.words[at + TokenWord.From];
      this.end = batch.words[at + TokenWord.To];
      return;
    }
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
    this.isCollapsed = false;
    this.mayHaveSyntax = true;
    this.end = text.length;
  }
}
