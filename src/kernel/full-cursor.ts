// The cursor for jobs that get every event. What it adds is kept out of the extractors' bundles.

import { CandidateWord, EditWord, Flag, TagFlag, TokenWord } from '../../assembly/layout.js';
import { Kind } from '../../assembly/terms.js';
import { EventCursor } from './cursor.js';
import type { Doctype } from './document-mode.js';
import { readBetweenBrackets, readDoctype, readWrittenName } from './read.js';
import { Stride } from './records.js';

export class FullCursor extends EventCursor {
  /** The place in `batch.candidates` of the last candidate. */
  private candidate = -EditWord.Count;
  /** As far as `causeEnd` has looked. */
  private cause = 0;

  override rewind(): void {
    super.rewind();
    this.candidate = -EditWord.Count;
    this.cause = 0;
  }

  /** For a sifted job. Unless `seesAll`, it passes over all but stops: see assembly/structure/sift.ts. */
  nextStop(seesAll: boolean): boolean {
    const { words, length } = this.batch;
    let at = this.at + Stride.Record;
    if (!seesAll) while (at < length && (words[at] & TagFlag.Stop) === 0) at += Stride.Record;
    this.at = at - Stride.Record;
    if (!this.next()) return false;
    if (this.isCandidate) this.candidate += EditWord.Count;
    return true;
  }

  /** For a sifted job, at a start: makes a stop of the element's end. */
  awaitEnd(): void {
    if (this.kind !== Kind.StartTag || this.has(TagFlag.Lingers | TagFlag.Copy)) return;
    this.batch.words[this.at + this.word(TokenWord.Extent)] |= TagFlag.Stop;
  }

  /** Makes the current event, which is no candidate, come again. */
  repeat(): void {
    this.at -= Stride.Record;
  }

  /** Moves to the last event of the batch that has a length. False if there is none. */
  seekLastToken(): boolean {
    const { words, length } = this.batch;
    let at = length - Stride.Record;
    while (at >= 0 && words[at + TokenWord.Start] === words[at + TokenWord.End])
      at -= Stride.Record;
    this.at = at - Stride.Record;
    return at >= 0 && this.next();
  }

  get isInBatch(): boolean {
    return this.at >= 0 && this.at < this.batch.length;
  }

  /** The end of the token that implied this event, or its own. It is `start` if there is none. */
  get causeEnd(): number {
    const { words, length, origin } = this.batch;
    const start = this.word(TokenWord.Start);
    let at = Math.max(this.cause, this.at);
    while (at < length && words[at + TokenWord.End] === start) at += Stride.Record;
    this.cause = at;
    const isCause = at < length && words[at + TokenWord.Start] === start;
    return origin + (isCause ? words[at + TokenWord.End] : start);
  }

  /** At the start of an SVG or MathML element: its content is read as HTML. */
  get holdsHtml(): boolean {
    return this.has(TagFlag.HoldsHtml);
  }

  /** The end of a form that stands in a table, where it is closed at once. */
  get isClosedByTable(): boolean {
    return this.has(TagFlag.InTable);
  }

  /** Of a start tag of the source: with its capitals and any prefix. */
  writtenName(): string {
    return readWrittenName(this.batch, this.at);
  }

  // What a sifted job knows.

  /** A tag that opens or closes nothing, such as `<td>` outside a table. */
  get isIgnored(): boolean {
    return this.has(TagFlag.Ignored);
  }

  /** Its own end tag does not simply end it within this batch. */
  get lingers(): boolean {
    return this.has(TagFlag.Lingers);
  }

  /** It is a start that has the next three, and whose attributes can be read. */
  get isCandidate(): boolean {
    return this.has(TagFlag.Candidate);
  }

  /** The bits of the clues that it meets. */
  get clues(): number {
    return this.batch.candidates[this.candidate + CandidateWord.Clues];
  }

  get depth(): number {
    return this.batch.candidates[this.candidate + CandidateWord.Depth];
  }

  /** How many elements come before it in its parent. */
  get index(): number {
    return this.batch.candidates[this.candidate + CandidateWord.Index];
  }

  // Text, comments and doctypes.

  /** It stands in an SVG or MathML element that holds no HTML. */
  get isInForeign(): boolean {
    return this.has(Flag.InForeign);
  }

  /** It runs across a CDATA section or a `</>`. */
  get hasSections(): boolean {
    return this.has(Flag.Sections);
  }

  /** A tree puts it after the body, or even after the root. */
  get isAfterBody(): boolean {
    return this.has(Flag.AfterBody | Flag.AfterRoot);
  }

  get isAfterRoot(): boolean {
    return this.has(Flag.AfterRoot);
  }

  get dataStart(): number {
    return this.start + this.word(TokenWord.From);
  }

  get dataEnd(): number {
    return this.start + this.word(TokenWord.To);
  }

  /** All that lies between `<` and `>`. */
  betweenBrackets(): string {
    return readBetweenBrackets(this.batch, this.at);
  }

  doctype(): Doctype {
    return readDoctype(this.batch, this.at);
  }
}
