// Writes at a cursor that moves through the source. It sees to it that text stays text, and that no
// markup arises where source and new content meet.

import { Name } from '../../assembly/names.js';
import { TextMode } from '../../assembly/terms.js';
import type { Escape } from '../edits/edit-list.js';
import type { Splicer } from '../edits/splicer.js';
import { textModeOf } from '../kernel/element-traits.js';
import type { Piece } from './content.js';
import { RawContent } from './raw-content.js';
import type { StartTag } from './start-tag.js';
import { escapeText, refuseLacking } from './syntax.js';

/** Longer than any named reference, or the end tag of raw text. */
const TAIL_LENGTH = 40;
const GREATER_THAN = 0x3e;
const NOWHERE = -1;

/** The tokenizer passes over this, so it keeps apart what stands on either side. */
const SEPARATOR = '</>';
/** Two sides of a NUL that would join into a tag, a reference, a line end or a character. */
const JOINS = /(?:<\0[a-z!/?]|(?:&#?\w*|\d{32})\0[#\w;]|\r\0\n|\uFFFD\0[^<])$/i;
const OPEN_IN_RCDATA = /(?:[<&][/#]?\w*|\d{32}|[\r\uFFFD])$/;
const LINE_END = /^(?:\r\n?|\n)/;

function dropsLineFeed(name: Name): boolean {
  return name === Name.Pre || name === Name.Listing || name === Name.Textarea;
}

export class Output {
  /** While it is above zero, the source is left out and nothing is written. */
  dropDepth = 0;
  /** How a browser reads what is written now. */
  mode = TextMode.Data;
  /** A token has been left out, or text or an implied tag has been added, which can change what later tags do. */
  isDisturbed = false;
  /** While the mode is not `Data`. */
  private raw: RawContent | undefined = undefined;

  private readonly splicer: Splicer;
  /** All before it has been copied or left out. */
  private cursor = 0;
  /** The source at the cursor does not follow what it followed in the input. */
  private isCut = false;
  /** The source text with which the output ends. */
  private tail = '';
  /** Where the source has the end of a tag after which a line feed is dropped, and the output too. */
  private sourceDropsAt = NOWHERE;
  private outputDropsAt = NOWHERE;
  private dropsNextLineFeed = false;
  /** What ends a token that the input leaves open at `unclosedAt`. */
  private closer = '';
  private unclosedAt = NOWHERE;

  constructor(splicer: Splicer) {
    this.splicer = splicer;
  }

  /** A start tag ends at `position`. In the output it has another name, or is `Name.Unknown` if gone. */
  enter(position: number, sourceName: Name, name: Name): void {
    if (this.isCut && this.dropDepth === 0) this.resume(position);
    if (dropsLineFeed(sourceName)) this.sourceDropsAt = position;
    if (this.dropDepth > 0 || this.mode !== TextMode.Data) return;
    if (dropsLineFeed(name)) this.outputDropsAt = position;
    // A noscript is shown only where it is read as markup.
    this.mode = textModeOf(name, false);
    if (this.mode === TextMode.Data || this.mode === TextMode.Plaintext) return;
    this.raw = new RawContent(name, position, sourceName !== name && position > 0);
  }

  /** The end tag of the element that set the mode comes at `position`. */
  leave(position: number): void {
    if (this.isCut && this.dropDepth === 0) this.resume(position);
    this.checkRawContent(position);
    if (this.mode !== TextMode.Plaintext) this.mode = TextMode.Data;
  }

  /** Nothing may be taken until the element's end shows whether its new text is safe. */
  get isHeld(): boolean {
    return this.raw?.hasNewText === true;
  }

  checkRawContent(end: number): void {
    if (this.isHeld) this.copyTo(end);
    this.raw?.check(this.splicer.settings);
    this.raw = undefined;
  }

  /** The content of an element has been left out up to here. */
  stopDropping(position: number): void {
    this.dropDepth--;
    this.skipTo(position);
  }

  closeLastToken(position: number, closer: string): void {
    this.unclosedAt = position;
    this.closer = closer;
  }

  /** What the token that ends at a position lacks. */
  closerAt(position: number): string {
    return position === this.unclosedAt ? this.closer : '';
  }

  /** Copies the source up to a place between two tokens, for writing or skipping there. */
  cutAt(position: number): void {
    if (this.dropDepth > 0) return;
    if (position === this.unclosedAt && position > this.cursor) this.closeAt(position);
    this.copyTo(position);
    if (position === this.outputDropsAt) {
      this.dropsNextLineFeed = true;
      this.outputDropsAt = NOWHERE;
    }
    this.isCut = true;
  }

  skipTo(position: number): void {
    if (this.dropDepth > 0 || position <= this.cursor) return;
    this.skip(position);
  }

  /** A change inside a tag. */
  patch(start: number, end: number, text: string, escapeLacking?: Escape): void {
    if (this.isCut) this.resume(start);
    this.splicer.replace(start, end, text, escapeLacking);
    this.cursor = end;
    this.tail = '';
  }

  writePieces(pieces: readonly Piece[]): void {
    for (const { text, isHtml, escapeLacking } of pieces) {
      if (isHtml) this.write(text, escapeLacking);
      else this.writeText(text);
    }
  }

  write(html: string, escapeLacking?: Escape): void {
    if (this.dropDepth === 0) this.emit(html, escapeLacking);
  }

  /** It is written also inside content that is being left out. */
  writeTag(tag: StartTag): void {
    tag.spell((part, escapeLacking) => this.emit(part, escapeLacking));
  }

  /** For a tag that has an effect outside the content that is being left out. */
  writeAnyway(html: string): void {
    this.emit(html, undefined);
  }

  /** Settles all up to a place between two tokens, and returns how far the output can be taken. */
  reach(position: number): number {
    if (this.dropDepth === 0) {
      if (position !== this.unclosedAt) this.copyTo(position);
    } else if (position > this.cursor) {
      this.skip(position);
    }
    return Math.max(position, this.cursor);
  }

  private skip(position: number): void {
    this.splicer.replace(this.cursor, position, '');
    this.cursor = position;
    this.isDisturbed = true;
  }

  private writeText(text: string): void {
    if (this.dropDepth > 0 || text === '') return;
    this.isDisturbed = true;
    if (this.mode > TextMode.Rcdata) {
      if (this.raw !== undefined) this.raw.hasNewText = true;
      this.emit(text, refuseLacking);
    } else if (this.mode === TextMode.Rcdata && OPEN_IN_RCDATA.test(this.tail)) {
      const [first] = text;
      this.write(`&#${first.codePointAt(0)};${escapeText(text.slice(first.length))}`);
    } else {
      this.write(escapeText(text));
    }
  }

  private emit(text: string, escapeLacking: Escape | undefined): void {
    if (text === '') return;
    this.splicer.replace(this.cursor, this.cursor, this.jointBefore(text) + text, escapeLacking);
    this.raw?.text.append(text);
    this.tail = '';
  }

  /** What must stand between the output so far and `next`. */
  private jointBefore(next: string): string {
    const { tail, mode, dropsNextLineFeed } = this;
    this.dropsNextLineFeed = false;
    if (dropsNextLineFeed) return LINE_END.test(next) ? '\n' : '';
    const mayJoin = tail !== '' && mode === TextMode.Data && !this.splicer.settings.isXhtml;
    return mayJoin && JOINS.test(`${tail}\0${next[0]}`) ? SEPARATOR : '';
  }

  private copyTo(position: number): void {
    if (position <= this.cursor) return;
    if (this.isCut) this.resume(position);
    const { splicer, cursor, raw } = this;
    if (raw !== undefined && position > raw.start)
      raw.text.append(splicer.read(Math.max(cursor, raw.start), position));
    const endsWithTag = position > cursor && splicer.unitAt(position - 1) === GREATER_THAN;
    const source = endsWithTag
      ? ''
      : splicer.read(Math.max(cursor, position - TAIL_LENGTH), position);
    this.tail = endsWithTag ? '' : (this.tail + source).slice(-TAIL_LENGTH);
    this.cursor = position;
  }

  /** The source goes on after a cut, at least up to `end`. */
  private resume(end: number): void {
    if (end <= this.cursor) return;
    if (this.cursor === this.sourceDropsAt) {
      if (this.dropsNextLineFeed) this.dropsNextLineFeed = false;
      else this.skipTo(this.cursor + (LINE_END.exec(this.peek(end))?.[0].length ?? 0));
      if (this.cursor === end) return;
    }
    if (this.tail !== '' || this.dropsNextLineFeed) {
      const joint = this.jointBefore(this.peek(end));
      if (joint !== '') this.splicer.replace(this.cursor, this.cursor, joint);
    }
    this.isCut = false;
  }

  private peek(end: number): string {
    return this.splicer.read(this.cursor, Math.min(end, this.cursor + TAIL_LENGTH));
  }

  private closeAt(position: number): void {
    // Only at the very end is `</` text, and nothing could follow it.
    if (this.closer === '') this.patch(position - '</'.length, position, '&lt;/');
    else this.patch(position, position, this.closer);
  }
}
