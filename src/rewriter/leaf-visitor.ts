// Makes the tokens for text, comments and the doctype, and then their edits.

import { Name } from '../../assembly/names.js';
import { Kind, TextMode } from '../../assembly/terms.js';
import { documentModeOf } from '../kernel/document-mode.js';
import type { FullCursor } from '../kernel/full-cursor.js';
import type { Edits } from './content.js';
import { cannotSpell, escapeRaw, escapeText, refuseLacking } from './syntax.js';
import { CommentToken, DoctypeToken, TextToken, type Token } from './tokens.js';
import type { Walk } from './walk.js';

const WORD = /[^\t\n\f\r ]/;
const GREATER_THAN = 0x3e;

export class LeafVisitor {
  private readonly walk: Walk;
  private readonly event: FullCursor;
  /** The latest token is the empty one that ends a run of text. */
  private isAtEndOfText = false;

  constructor(walk: Walk) {
    this.walk = walk;
    this.event = walk.event;
  }

  visitText(): Token | undefined {
    const { walk } = this;
    const { start, end } = this.event;
    const isInside = !walk.isPastBody || WORD.test(walk.splicer.read(start, end));
    if (isInside) walk.goOnEmptying();
    walk.handlers = isInside ? walk.content.text : walk.content.list('text', true);
    this.isAtEndOfText = false;
    if (walk.handlers.length > 0) return new TextToken(walk.splicer, start, end);
    this.editText(undefined);
    return undefined;
  }

  /** Returns the empty token that follows each run. */
  commitText(edits: Edits | undefined): Token | undefined {
    const { end } = this.event;
    if (this.isAtEndOfText) {
      if (edits !== undefined) this.walk.editor.editLeaf(end, end, edits, undefined);
      return undefined;
    }
    this.editText(edits);
    this.isAtEndOfText = true;
    return new TextToken(this.walk.splicer, end, end);
  }

  visitComment(): Token | undefined {
    const { event, walk } = this;
    const { splicer, content } = walk;
    if (!event.isAfterBody) walk.goOnEmptying();
    walk.handlers = event.isAfterBody ? content.list('comments', true) : content.comments;
    if (walk.handlers.length === 0) return void this.editComment(undefined, undefined);
    if (event.kind === Kind.Comment)
      return new CommentToken(splicer, event.dataStart, event.dataEnd);
    // As in Cloudflare's rewriter, an instruction is a comment.
    const { start, end } = event;
    const isClosed = splicer.unitAt(end - 1) === GREATER_THAN;
    return new CommentToken(splicer, start + 1, end - Number(isClosed));
  }

  editComment(edits: Edits | undefined, newSource: string | undefined): void {
    const { start, end, isAfterBody, isAfterRoot } = this.event;
    const { editor, trailer, splicer, readings } = this.walk;
    if (editor.output.dropDepth === 0 && !edits?.dropsStart) {
      readings.keepMarkup();
      const mayBeSection = readings.changesSections(false) && newSource === undefined;
      if (mayBeSection && splicer.read(start, end).startsWith('<![CDATA['))
        throw cannotSpell('around a CDATA section');
    }
    if (trailer !== undefined && isAfterBody) {
      const source = newSource ?? splicer.read(start, end) + editor.output.closerAt(end);
      trailer.add(isAfterRoot, source, edits);
      editor.dropTag(start, end);
    } else if (edits !== undefined || newSource !== undefined) {
      editor.editLeaf(start, end, edits, newSource, refuseLacking);
    }
  }

  visitDoctype(): Token | undefined {
    const { walk } = this;
    const doctype = this.event.doctype();
    walk.editor.implied.isDocument = true;
    walk.matcher.isQuirks = !walk.splicer.settings.isXhtml && documentModeOf(doctype) === 'quirks';
    walk.handlers = walk.program.document.doctype;
    return walk.handlers.length === 0 ? undefined : new DoctypeToken(doctype);
  }

  /** Its own text is raw, though new text in it is escaped for the browsers that show it. */
  private get isInNoscript(): boolean {
    const { top } = this.walk.open;
    if (top === undefined) return this.walk.splicer.settings.context === Name.Noscript;
    return top.tag.is(Name.Noscript) && !top.isAltered;
  }

  private editText(edits: Edits | undefined): void {
    const { editor } = this.walk;
    const isKept = editor.output.dropDepth === 0 && !edits?.dropsStart;
    const newSource = isKept && editor.output.isDisturbed ? this.respelled() : undefined;
    if (edits !== undefined || newSource !== undefined)
      editor.editLeaf(this.event.start, this.event.end, edits, newSource);
  }

  /** Another source for a text whose own would be read otherwise where the output has it. */
  private respelled(): string | undefined {
    const { event } = this;
    const { editor, splicer, readings } = this.walk;
    const { mode } = editor.output;
    const isVerbatimNow = mode > TextMode.Rcdata || (event.isVerbatim && this.isInNoscript);
    const hasLooseSections =
      event.hasSections && (mode !== TextMode.Data || readings.changesSections(event.isInForeign));
    const staysAsItIs =
      event.isVerbatim === isVerbatimNow &&
      (!event.isRaw || isVerbatimNow || mode !== TextMode.Data);
    if (staysAsItIs && !hasLooseSections) return undefined;
    const source = splicer.read(event.start, event.end);
    let text = event.isRaw ? escapeRaw(source, event.isVerbatim) : source;
    if (isVerbatimNow) text = event.decoder()(source);
    else if (hasLooseSections) text = escapeText(event.decoder()(source));
    return text === source ? undefined : text;
  }
}
