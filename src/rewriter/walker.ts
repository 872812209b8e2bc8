// Hands each event to its visitor, which makes a token wherever handlers are to be called. Once they
// have been, `commit` makes their edits.

import { Kind } from '../../assembly/layout.js';
import type { Splicer } from '../edits/splicer.js';
import { kindOf, nameOf, slotAt } from '../kernel/records.js';
import { isSpace } from '../text/whitespace.js';
import { ElementToken } from './element.js';
import { EndVisitor } from './end-visitor.js';
import type { EventCursor } from './event-cursor.js';
import { closerOfLastToken } from './last-token.js';
import { LeafVisitor } from './leaf-visitor.js';
import type { Handler, Program } from './program.js';
import { StartVisitor } from './start-visitor.js';
import { CommentToken, DocumentEndToken, EndTagToken, TextToken, type Token } from './tokens.js';
import { Walk } from './walk.js';

export class Walker {
  private readonly walk: Walk;
  private readonly event: EventCursor;
  private readonly starts: StartVisitor;
  private readonly ends: EndVisitor;
  private readonly leaves: LeafVisitor;
  private droppedEnd = 0;

  constructor(program: Program, splicer: Splicer) {
    const walk = new Walk(program, splicer);
    this.walk = walk;
    this.event = walk.event;
    this.starts = new StartVisitor(walk);
    this.ends = new EndVisitor(walk);
    this.leaves = new LeafVisitor(walk);
  }

  /** Those that the latest token is for. */
  get handlers(): readonly Handler[] {
    return this.walk.handlers;
  }

  /** Where the latest token starts. */
  get start(): number {
    return this.event.start;
  }

  beginBatch(): void {
    const { scanner } = this.walk.splicer.reader;
    this.event.beginBatch();
    if (!scanner.isFinished || scanner.failure !== undefined) return;
    this.event.limit = scanner.scannedEnd;
    const closer = closerOfLastToken(this.walk.splicer);
    if (closer !== undefined) this.walk.editor.output.closeLastToken(this.event.limit, closer);
  }

  saveTags(): void {
    this.walk.open.save();
  }

  /** Makes all before a token's start ready to be taken. */
  reach(position: number): void {
    this.walk.editor.output.reach(position);
  }

  /** The next token that has handlers, or undefined at the end of the batch. */
  next(): Token | undefined {
    const { event } = this;
    for (;;) {
      if (this.walk.open.baringCount > 0) this.dropIgnoredTags();
      if (!event.advance()) return undefined;
      const token = this.visit(event.current, event.head);
      if (token !== undefined) return token;
    }
  }

  endOfDocument(): Token {
    this.walk.handlers = this.walk.program.document.end;
    this.event.start = this.event.end = this.event.limit;
    return new DocumentEndToken();
  }

  commit(token: Token): void {
    const { start, end } = this.event;
    const { editor } = this.walk;
    if (token instanceof ElementToken) {
      this.starts.commit(token);
    } else if (token instanceof EndTagToken) {
      this.ends.commit();
    } else if (token instanceof CommentToken) {
      this.leaves.editComment(
        token.edits,
        token.newText === undefined ? undefined : `<!--${token.newText}-->`,
      );
    } else if (token instanceof TextToken) {
      this.leaves.editText(token.edits);
    } else if (token.edits !== undefined) {
      if (token instanceof DocumentEndToken) editor.appendToDocument(end, token.edits);
      else editor.editLeaf(start, end, token.edits, undefined);
    }
  }

  /** What lies before the next event was ignored, maybe for an element that the output lacks. */
  private dropIgnoredTags(): void {
    const { event } = this;
    const { splicer, editor } = this.walk;
    const end = event.nextStart ?? splicer.reader.scanner.scannedEnd;
    let start = Math.max(event.end, this.droppedEnd);
    while (start < end && isSpace(splicer.unitAt(start))) start++;
    this.droppedEnd = Math.max(start, end);
    if (start < end) editor.dropTag(start, end);
  }

  private visit(at: number, head: number): Token | undefined {
    switch (kindOf(head)) {
      case Kind.StartTag:
      case Kind.SelfClosingTag:
        return this.starts.visit(at, head);
      case Kind.EndTag:
        return this.ends.visit(at, head);
      case Kind.Text:
        return this.leaves.visitText(head);
      case Kind.Doctype:
        return this.leaves.visitDoctype(at);
      case Kind.None:
        this.walk.editor.editIgnoredTag(
          nameOf(head),
          slotAt(this.event.batch, at),
          this.event.start,
          this.event.end,
        );
        this.walk.chooseFilter();
        return undefined;
      default:
        return this.leaves.visitComment(at, head);
    }
  }
}
