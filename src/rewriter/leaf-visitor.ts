// Makes the tokens for text, comments and the doctype, and then their edits.

import { Kind, TextMode } from '../../assembly/layout.js';
import { documentModeOf } from '../kernel/document-mode.js';
import { readDoctype } from '../kernel/read.js';
import {
  dataEndAt,
  dataStartAt,
  isAfterBody,
  isAfterRoot,
  isRawText,
  isVerbatim,
  kindOf,
} from '../kernel/records.js';
import type { Edits } from './content.js';
import type { EventCursor } from './event-cursor.js';
import { escapeBared, refuseLacking } from './syntax.js';
import { CommentToken, DoctypeToken, TextToken, type Token } from './tokens.js';
import type { Walk } from './walk.js';

const WORD = /[^\t\n\f\r ]/;
const GREATER_THAN = 0x3e;

export class LeafVisitor {
  private readonly walk: Walk;
  private readonly event: EventCursor;

  constructor(walk: Walk) {
    this.walk = walk;
    this.event = walk.event;
  }

  visitText(head: number): Token | undefined {
    const { start, end } = this.event;
    const { splicer, content } = this.walk;
    const isInside = !this.walk.isPastBody || WORD.test(splicer.read(start, end));
    if (isInside && this.walk.emptied !== undefined) {
      this.walk.editor.dropTag(start, end);
      return undefined;
    }
    this.walk.handlers = isInside ? content.text : content.list('text', true);
    if (this.walk.handlers.length > 0) return new TextToken(splicer, start, end, head);
    this.editText(undefined);
    return undefined;
  }

  /** Raw text whose element has been unwrapped or renamed stays text. That of a noscript is markup. */
  editText(edits: Edits | undefined): void {
    const { start, end, head } = this.event;
    const { editor } = this.walk;
    const isBared =
      isRawText(head) && editor.output.mode === TextMode.Data && editor.output.dropDepth === 0;
    const source =
      isBared && this.walk.open.top?.tag.name !== 'noscript'
        ? this.walk.splicer.read(start, end)
        : '';
    const newSource = escapeBared(source, isVerbatim(head));
    if (edits !== undefined || newSource !== source)
      editor.editLeaf(start, end, edits, newSource === source ? undefined : newSource);
  }

  visitComment(at: number, head: number): Token | undefined {
    const { batch, start, end } = this.event;
    const { splicer, content } = this.walk;
    this.walk.handlers = isAfterBody(head) ? content.list('comments', true) : content.comments;
    if (this.walk.handlers.length === 0) {
      this.editComment(undefined, undefined);
      return undefined;
    }
    if (kindOf(head) === Kind.Comment)
      return new CommentToken(splicer, dataStartAt(batch, at), dataEndAt(batch, at));
    // As in Cloudflare's rewriter, an instruction is a comment.
    return new CommentToken(
      splicer,
      start + 1,
      end - Number(splicer.unitAt(end - 1) === GREATER_THAN),
    );
  }

  editComment(edits: Edits | undefined, newSource: string | undefined): void {
    const { start, end, head } = this.event;
    const { editor, trailer } = this.walk;
    if (trailer !== undefined && isAfterBody(head)) {
      trailer.add(
        isAfterRoot(head),
        newSource ?? this.walk.splicer.read(start, end) + editor.output.closerAt(end),
        edits,
      );
      editor.dropTag(start, end);
    } else if (edits !== undefined || newSource !== undefined) {
      editor.editLeaf(start, end, edits, newSource, refuseLacking);
    }
  }

  visitDoctype(at: number): Token | undefined {
    const doctype = readDoctype(this.event.batch, at);
    this.walk.editor.implied.isDocument = true;
    this.walk.matcher.isQuirks = !this.walk.isXhtml && documentModeOf(doctype) === 'quirks';
    this.walk.handlers = this.walk.program.document.doctype;
    return this.walk.handlers.length === 0 ? undefined : new DoctypeToken(doctype);
  }
}
