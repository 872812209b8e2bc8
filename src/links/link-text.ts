// Joining pieces of text as a reader sees them.

import { Flag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { sliceOf, unitAt } from '../built-ins.js';
import { decodeText } from '../text/decode.js';

/** Any run of whitespace that is not already one plain space. */
const LOOSE_SPACES = /[\t\n\f\r\xa0][\t\n\f\r \xa0]*| [\t\n\f\r \xa0]+/g;
const SPACE = 0x20;

/** Elements that the Standard's style sheet does not lay out inline, and `br`. */
// biome-ignore format: a list of names
export const BREAKS_TEXT: readonly Name[] = [
  Name.Address, Name.Article, Name.Aside, Name.Blockquote, Name.Br, Name.Caption, Name.Center,
  Name.Dd, Name.Details, Name.Dialog, Name.Dir, Name.Div, Name.Dl, Name.Dt, Name.Fieldset,
  Name.Figcaption, Name.Figure, Name.Footer, Name.Form, Name.H1, Name.H2, Name.H3, Name.H4, Name.H5,
  Name.H6, Name.Header, Name.Hgroup, Name.Hr, Name.Legend, Name.Li, Name.Listing, Name.Main,
  Name.Menu, Name.Nav, Name.Ol, Name.Optgroup, Name.Option, Name.P, Name.Plaintext, Name.Pre,
  Name.Search, Name.Section, Name.Summary, Name.Table, Name.Ul, Name.Xmp,
];

function collapseSpaces(text: string): string {
  return text.replace(LOOSE_SPACES, ' ');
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
  return text === '' ? text : trimCollapsed(collapseSpaces(text));
}

export class TextJoiner {
  private text = '';
  private owesSpace = false;

  addSpace(): void {
    this.owesSpace = true;
  }

  /** `source` and `head` are those of a text in an excerpt. */
  add(source: string, head: number): void {
    let piece = source;
    let flags = head;
    if ((head & (Flag.NeedsDecoding | Flag.LooseSpaces)) !== 0) {
      const decoded = decodeText(source, head);
      const collapsed = collapseSpaces(
        (head & Flag.Null) === 0 ? decoded : decoded.replaceAll('\0', ''),
      );
      if (startsWithSpace(collapsed)) flags |= Flag.SpaceBefore;
      if (endsWithSpace(collapsed)) flags |= Flag.SpaceAfter;
      piece = trimCollapsed(collapsed);
    }
    if ((flags & Flag.SpaceBefore) !== 0) this.owesSpace = true;
    if (piece !== '') {
      if (this.text === '') this.text = piece;
      else this.text += this.owesSpace ? ` ${piece}` : piece;
      this.owesSpace = false;
    }
    if ((flags & Flag.SpaceAfter) !== 0) this.owesSpace = true;
  }

  /** Returns the text so far, and starts again. */
  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }
}
