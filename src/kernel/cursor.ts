// The one way to read events. It stands on one event of the current batch at a time, and what it
// gives is good until it moves on. docs/architecture.md has an extractor that is built on it.

import { CandidateWord, EditWord, Flag, Head, TagFlag, TokenWord } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Kind, type Namespace } from '../../assembly/terms.js';
import { detach } from '../text/own-strings.js';
import { AttributeView } from './attributes.js';
import type { Batch } from './batch.js';
import { asInTree, decodeText, withAnyDecoding } from './decode.js';
import type { Doctype } from './document-mode.js';
import {
  readBetweenBrackets,
  readData,
  readDoctype,
  readTagName,
  readTarget,
  readTreeText,
  readUndecoded,
  readWrittenName,
} from './read.js';
import { namespaceOf, Stride } from './records.js';

export class EventCursor {
  /** An element is `StartTag` and later `EndTag`, or else `SelfClosingTag` if it can have no content. */
  kind: Kind = Kind.None;
  /** Of an element, in any namespace. */
  name: Name = Name.Unknown;
  private head = 0;
  private at = -Stride.Record;
  /** The place in `batch.candidates` of the last candidate. */
  private candidate = -EditWord.Count;
  /** As far as `causeEnd` has looked. */
  private cause = 0;
  private readonly batch: Batch;
  private readonly view = new AttributeView();

  constructor(batch: Batch) {
    this.batch = batch;
  }

  /** For the reader, at each new batch. */
  rewind(): void {
    this.at = -Stride.Record;
    this.candidate = -EditWord.Count;
    this.cause = 0;
  }

  /** False at the end of the batch. */
  next(): boolean {
    const at = this.at + Stride.Record;
    if (at >= this.batch.length) return false;
    const head = this.batch.words[at];
    this.at = at;
    this.head = head;
    this.kind = head & Head.KindMask;
    this.name = head >> Head.NameShift;
    return true;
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

  /** At a start: if one text and then the element's own end tag follow, it moves to that text. */
  enterOnlyText(): boolean {
    const { words, length } = this.batch;
    const end = this.at + 2 * Stride.Record;
    const holdsOneText =
      end < length &&
      (words[end - Stride.Record] & Head.KindMask) === Kind.Text &&
      (words[end] & (Head.KindMask | TagFlag.Implied | TagFlag.Early)) === Kind.EndTag &&
      words[end + TokenWord.Node] === this.number;
    return holdsOneText && this.next();
  }

  get isInBatch(): boolean {
    return this.at >= 0 && this.at < this.batch.length;
  }

  /** How many characters a string from this batch can keep in memory. */
  get keptUnits(): number {
    return this.batch.keptUnits;
  }

  // Any event.

  /** Offsets in the document. What is implied has no length, and stands where it was implied. */
  get start(): number {
    return this.batch.origin + this.word(TokenWord.Start);
  }

  get end(): number {
    return this.batch.origin + this.word(TokenWord.End);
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

  /** Numbers rise in the order of the source. An end has that of its start. */
  get number(): number {
    return this.word(TokenWord.Node);
  }

  /** Of an instruction, or of a template at its start. */
  get parentNumber(): number {
    return this.word(TokenWord.Extent);
  }

  // Elements.

  get namespace(): Namespace {
    return namespaceOf(this.head);
  }

  get isForeign(): boolean {
    return this.has(TagFlag.Foreign);
  }

  /** At the start of an SVG or MathML element: its content is read as HTML. */
  get holdsHtml(): boolean {
    return this.has(TagFlag.HoldsHtml);
  }

  /** The source has no such tag. */
  get isImplied(): boolean {
    return this.has(TagFlag.Implied);
  }

  /** In `<p><b>x<p>y`, a browser opens a copy of the `b` for `y`. The event has no attributes. */
  get isCopy(): boolean {
    return this.has(TagFlag.Copy);
  }

  /** Of a copy. */
  get originalNumber(): number {
    return this.word(TokenWord.Extent);
  }

  /** A low number that a formatting element shares with its copies, and `Kind.None` forgets. */
  get slot(): number {
    return this.word(TokenWord.Slot);
  }

  /** A second `html` or `body` tag. It opens nothing, and adds its attributes to the first. */
  get isRepeated(): boolean {
    return this.has(TagFlag.Repeated);
  }

  /** In `<b><p></b>`, the `b` ends early. Its late end, after that of the `p`, balances the events. */
  get isEarly(): boolean {
    return this.has(TagFlag.Early);
  }

  get isLate(): boolean {
    return this.has(TagFlag.Late);
  }

  /** The end of a body that a frameset replaces. */
  get isDiscarded(): boolean {
    return this.has(TagFlag.Discarded);
  }

  get isShadowRoot(): boolean {
    return this.has(TagFlag.ShadowRoot);
  }

  /** The end of a form that stands in a table, where it is closed at once. */
  get isClosedByTable(): boolean {
    return this.has(TagFlag.InTable);
  }

  /** In lower case. Only a start, or an end tag of the source, has it for an unknown name. */
  tagName(): string {
    return readTagName(this.batch, this.at, this.head);
  }

  /** Of a start tag of the source: with its capitals and any prefix. */
  writtenName(): string {
    return readWrittenName(this.batch, this.at);
  }

  /** Of a start. */
  get attributes(): AttributeView {
    return this.view.show(this.batch, this.at);
  }

  // What a sifted job knows too.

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

  // Text.

  /** The body of a script or another raw-text element. */
  get isVerbatim(): boolean {
    return this.has(Flag.Verbatim);
  }

  /** It is verbatim, or the body of a `title` or a `textarea`. */
  get isRaw(): boolean {
    return this.has(Flag.Verbatim | Flag.Rcdata);
  }

  /** It stands in an SVG or MathML element that holds no HTML. */
  get isInForeign(): boolean {
    return this.has(Flag.InForeign);
  }

  /** It runs across a CDATA section or a `</>`. */
  get hasSections(): boolean {
    return this.has(Flag.Sections);
  }

  /** What a browser reads. */
  text(): string {
    const { batch, head } = this;
    return batch.isExcerpt ? this.decode(this.source()) : readTreeText(batch, this.at, head);
  }

  /** As it is written, unless the job reads words. */
  source(): string {
    const { batch, at, head } = this;
    if ((head & Flag.Copied) !== 0) return readUndecoded(batch, at, head);
    batch.loadText();
    return detach(readUndecoded(batch, at, head));
  }

  /** Decodes any part of this text's source, also once the cursor has moved on. */
  decoder(): (source: string) => string {
    const flags = withAnyDecoding(this.head);
    return (source) => asInTree(decodeText(source, flags), flags);
  }

  // For a job that reads words, `text` may lack the whitespace at its ends.

  get lostSpaceBefore(): boolean {
    return this.has(Flag.SpaceBefore);
  }

  get lostSpaceAfter(): boolean {
    return this.has(Flag.SpaceAfter);
  }

  /** Its only whitespace is single spaces between words. */
  get isTidy(): boolean {
    return !this.has(Flag.NeedsDecoding | Flag.LooseSpaces);
  }

  /** A number that changes at each start or end of a block, and at each `br`. */
  get breaks(): number {
    return this.word(TokenWord.Extent);
  }

  // Comments, instructions and doctypes.

  /** A tree puts it after the body, or even after the root. */
  get isAfterBody(): boolean {
    return this.has(Flag.AfterBody | Flag.AfterRoot);
  }

  get isAfterRoot(): boolean {
    return this.has(Flag.AfterRoot);
  }

  data(): string {
    this.batch.loadText();
    return readData(this.batch, this.at);
  }

  get dataStart(): number {
    return this.start + this.word(TokenWord.From);
  }

  get dataEnd(): number {
    return this.start + this.word(TokenWord.To);
  }

  target(): string {
    return readTarget(this.batch, this.at);
  }

  /** All that lies between `<` and `>`. */
  betweenBrackets(): string {
    return readBetweenBrackets(this.batch, this.at);
  }

  doctype(): Doctype {
    return readDoctype(this.batch, this.at);
  }

  private decode(source: string): string {
    const { head } = this;
    const isPlain = (head & (Flag.NeedsDecoding | Flag.OnlySpaces)) === 0;
    return isPlain ? source : asInTree(decodeText(source, head), head);
  }

  private has(flags: number): boolean {
    return (this.head & flags) !== 0;
  }

  private word(word: TokenWord): number {
    return this.batch.words[this.at + word];
  }
}
