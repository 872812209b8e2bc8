// Joining pieces of text as a reader sees them.

import { sliceOf, unitAt } from '../built-ins.js';
import type { EventCursor } from '../kernel/cursor.js';
import { flatten } from '../text/own-strings.js';
import { cutBefore, replaceInSlices } from '../text/slices.js';
import { TextBuilder } from '../text/text-builder.js';

/** Any run of whitespace that is not already one plain space. */
const LOOSE_SPACES = /[\t\n\f\r\xa0][\t\n\f\r \xa0]*| [\t\n\f\r \xa0]+/g;
const UNTIDY = /[\t\n\f\r\xa0]|^ | (?: |$)/;
const cutOutsideRun = cutBefore(/[^\t\n\f\r \xa0]/g);
const SPACE = 0x20;
/** Up to this length, pieces are simply added together. */
const SHORT_TEXT = 512;
/** More take too much memory unless they are copied together. */
const FEW_PIECES = 2;

function collapseSpaces(text: string): string {
  return replaceInSlices(text, LOOSE_SPACES, ' ', cutOutsideRun);
}

function startsWithSpace(text: string): boolean {
  return text !== '' && unitAt(text, 0) === SPACE;
}

function endsWithSpace(text: string): boolean {
  return text !== '' && unitAt(text, text.length - 1) === SPACE;
}

function trimCollapsed(text: string): string {
  return sliceOf(text, startsWithSpace(text) ? 1 : 0, text.length - (endsWithSpace(text) ? 1 : 0));
}

export function tidy(text: string): string {
  return text === '' || !UNTIDY.test(text) ? text : trimCollapsed(collapseSpaces(text));
}

export class TextJoiner {
  /** All the text, unless it has grown so long that `rest` holds what follows. */
  text = '';
  rest: TextBuilder | undefined = undefined;
  private owesSpace = false;
  private breaks = 0;
  private pieces = 0;

  add(event: EventCursor): void {
    const { breaks } = event;
    const data = event.text();
    const collapsed = event.isTidy ? undefined : collapseSpaces(data);
    const piece = collapsed === undefined ? data : trimCollapsed(collapsed);
    const hasSpaceBefore =
      event.lostSpaceBefore || (collapsed !== undefined && startsWithSpace(collapsed));
    if (hasSpaceBefore || breaks !== this.breaks) this.owesSpace = true;
    this.breaks = breaks;
    if (piece !== '') {
      if (this.text === '') this.text = piece;
      else this.append(this.owesSpace ? ` ${piece}` : piece);
      this.owesSpace = false;
    }
    if (event.lostSpaceAfter || (collapsed !== undefined && endsWithSpace(collapsed)))
      this.owesSpace = true;
  }

  /** Once no more can come. */
  finish(): string {
    if (this.rest !== undefined) this.text += this.rest.take();
    else if (this.pieces > FEW_PIECES) flatten(this.text);
    this.rest = undefined;
    return this.text;
  }

  private append(piece: string): void {
    if (this.text.length < SHORT_TEXT) {
      this.text += piece;
      this.pieces++;
      return;
    }
    this.rest ??= new TextBuilder();
    this.rest.append(piece);
  }
}
