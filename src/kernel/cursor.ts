// The one way to read events. It stands on one event of the current batch at a time, and what it
// gives is good until it moves on. docs/architecture.md has an extractor that is built on it.

import { Flag, Head, TagFlag, TokenWord } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Kind, type Namespace } from '../../assembly/terms.js';
import { detach } from '../text/own-strings.js';
import { AttributeView } from './attributes.js';
import type { Batch } from './batch.js';
import { asInTree, decodeText, withAnyDecoding } from './decode.js';
import { readData, readTagName, readTarget, readUndecoded } from './read.js';
import { namespaceOf, Stride } from './records.js';

export class EventCursor {
  /** An element is `StartTag` and later `EndTag`, or else `SelfClosingTag` if it can have no content. */
  kind: Kind = Kind.None;
  /** Of an element, in any namespace. */
  name: Name = Name.Unknown;
  protected head = 0;
  protected at = -Stride.Record;
  protected readonly batch: Batch;
  private readonly view = new AttributeView();

  constructor(batch: Batch) {
    this.batch = batch;
  }

  /** For the reader, at each new batch. */
  rewind(): void {
    this.at = -Stride.Record;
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

  /** How many characters a string from this batch can keep in memory. */
  get keptUnits(): number {
    return this.batch.keptUnits;
  }

  // Any event.

  /** Offsets in the document. What is implied has no length, and stands where it was implied. */
  get start(): number {
    return this.batch.origin + this.batch.words[this.at + TokenWord.Start];
  }

  get end(): number {
    return this.batch.origin + this.word(TokenWord.End);
  }

  /** Numbers rise in the order of the source. An end has that of its start. */
  get number(): number {
    return this.batch.words[this.at + TokenWord.Node];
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
    return (this.head & TagFlag.Foreign) !== 0;
  }

  /** The source has no such tag. */
  get isImplied(): boolean {
    return (this.head & TagFlag.Implied) !== 0;
  }

  /** In `<p><b>x<p>y`, a browser opens a copy of the `b` for `y`. The event has no attributes. */
  get isCopy(): boolean {
    return (this.head & TagFlag.Copy) !== 0;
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
    return (this.head & TagFlag.Repeated) !== 0;
  }

  /** In `<b><p></b>`, the `b` ends early. Its late end, after that of the `p`, balances the events. */
  get isEarly(): boolean {
    return (this.head & TagFlag.Early) !== 0;
  }

  get isLate(): boolean {
    return (this.head & TagFlag.Late) !== 0;
  }

  /** The end of a body that a frameset replaces. */
  get isDiscarded(): boolean {
    return (this.head & TagFlag.Discarded) !== 0;
  }

  get isShadowRoot(): boolean {
    return (this.head & TagFlag.ShadowRoot) !== 0;
  }

  /** In lower case. Only a start, or an end tag of the source, has it for an unknown name. */
  tagName(): string {
    return readTagName(this.batch, this.at, this.head);
  }

  /** Of a start. */
  get attributes(): AttributeView {
    return this.view.show(this.batch, this.at);
  }

  // Text.

  /** The body of a script or another raw-text element. */
  get isVerbatim(): boolean {
    return (this.head & Flag.Verbatim) !== 0;
  }

  /** It is verbatim, or the body of a `title` or a `textarea`. */
  get isRaw(): boolean {
    return this.has(Flag.Verbatim | Flag.Rcdata);
  }

  /** What a browser reads. */
  text(): string {
    const { batch, head, at } = this;
    const { words } = batch;
    if ((head & (Flag.NeedsDecoding | Flag.OnlySpaces)) === 0) {
      if ((head & Flag.Copied) !== 0)
        return batch.sliceCopy(head, words[at + TokenWord.From], words[at + TokenWord.To]);
      if (!batch.isExcerpt)
        return batch.slice(words[at + TokenWord.Start], words[at + TokenWord.End]);
    }
    return asInTree(
      decodeText(batch.isExcerpt ? this.source() : readUndecoded(batch, at, head), head),
      head,
    );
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
    return (this.head & Flag.SpaceBefore) !== 0;
  }

  get lostSpaceAfter(): boolean {
    return (this.head & Flag.SpaceAfter) !== 0;
  }

  /** Its only whitespace is single spaces between words. */
  get isTidy(): boolean {
    return !this.has(Flag.NeedsDecoding | Flag.LooseSpaces);
  }

  /** A number that changes at each start or end of a block, and at each `br`. */
  get breaks(): number {
    return this.word(TokenWord.Extent);
  }

  // Comments and instructions.

  data(): string {
    this.batch.loadText();
    return readData(this.batch, this.at);
  }

  target(): string {
    return readTarget(this.batch, this.at);
  }

  protected has(flags: number): boolean {
    return (this.head & flags) !== 0;
  }

  protected word(word: TokenWord): number {
    return this.batch.words[this.at + word];
  }
}
