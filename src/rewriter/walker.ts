// Hands each event to its visitor, which makes a token wherever handlers are to be called. Once they
// have been, `commit` makes their edits.

import { Kind, TextMode } from '../../assembly/terms.js';
import type { Splicer } from '../edits/splicer.js';
import { TaglexError } from '../errors.js';
import { textModeOf } from '../kernel/element-traits.js';
import type { FullCursor } from '../kernel/full-cursor.js';
import type { Edits } from './content.js';
import { ElementToken } from './element.js';
import { EndVisitor } from './end-visitor.js';
import { closerOfLastToken } from './last-token.js';
import { LeafVisitor } from './leaf-visitor.js';
import type { Program } from './program.js';
import { StartVisitor } from './start-visitor.js';
import { CommentToken, DocumentEndToken, EndTagToken, TextToken, type Token } from './tokens.js';
import { Walk } from './walk.js';

export class Walker {
  readonly walk: Walk;
  private readonly event: FullCursor;
  private readonly starts: StartVisitor;
  private readonly ends: EndVisitor;
  private readonly leaves: LeafVisitor;

  constructor(program: Program, splicer: Splicer) {
    const walk = new Walk(program, splicer);
    this.walk = walk;
    this.event = walk.event;
    this.starts = new StartVisitor(walk);
    this.ends = new EndVisitor(walk);
    this.leaves = new LeafVisitor(walk);
  }

  /** No handler can be called again, and no edit reaches further. */
  get isOver(): boolean {
    const { program, isPastHead, editor, open } = this.walk;
    return program.endsWithHead && isPastHead && !editor.output.isDisturbed && open.within === 0;
  }

  beginBatch(): void {
    const { walk } = this;
    const { reader } = walk.splicer;
    if (!reader.isFinished) return;
    walk.limit = reader.scannedEnd;
    const closer = closerOfLastToken(walk.splicer);
    if (closer !== undefined) walk.editor.output.closeLastToken(walk.limit, closer);
  }

  /** The next token that has handlers, or undefined at the end of the batch. */
  next(): Token | undefined {
    const { event, walk } = this;
    while (event.nextStop(walk.seesAll)) {
      const token = this.visit(event.kind);
      if (token !== undefined) return token;
    }
    return undefined;
  }

  endOfDocument(): Token {
    this.walk.handlers = this.walk.program.document.end;
    return new DocumentEndToken();
  }

  /** Returns a further token of the same event, if there is one. */
  commit(token: Token): Token | undefined {
    const { edits } = token;
    const { editor, limit } = this.walk;
    if (token instanceof ElementToken) return this.starts.commit(edits);
    if (token instanceof TextToken) return this.leaves.commitText(edits);
    if (token instanceof EndTagToken) {
      if (this.event.kind === Kind.EndTag) this.ends.commit();
      else this.starts.commitEnd(edits as Edits);
    } else if (token instanceof CommentToken) {
      const { newText } = token;
      this.leaves.editComment(edits, newText === undefined ? undefined : `<!--${newText}-->`);
    } else if (token instanceof DocumentEndToken) {
      if (edits !== undefined) editor.appendToDocument(limit, edits);
      editor.output.checkRawContent(limit);
    } else if (edits !== undefined) {
      editor.editLeaf(this.event.start, this.event.end, edits, undefined);
    }
    return undefined;
  }

  private visit(kind: Kind): Token | undefined {
    const { isGuessedFragment, isAmbiguous } = this.walk.readings;
    if (isGuessedFragment || isAmbiguous) this.checkReading(kind);
    switch (kind) {
      case Kind.StartTag:
      case Kind.SelfClosingTag:
        return this.starts.visit();
      case Kind.EndTag:
        return this.ends.visit();
      case Kind.Text:
        return this.leaves.visitText();
      case Kind.Doctype:
        return this.leaves.visitDoctype();
      case Kind.None:
        return this.forgetUnclosed();
      default:
        return this.leaves.visitComment();
    }
  }

  /** No handler must miss a tag because a browser reads the input in another way. */
  private checkReading(kind: Kind): void {
    const { name, start, end, isImplied, isIgnored, isEarly } = this.event;
    const { readings, splicer } = this.walk;
    const isTag = kind > Kind.Text && kind <= Kind.EndTag;
    if (isTag && (isImplied || isIgnored || isEarly)) readings.noteOddTag(name);
    if (!readings.isAmbiguous || kind === Kind.EndTag || start === end) return;
    const mayHideTags = isTag
      ? textModeOf(name, true) !== TextMode.Data
      : splicer.read(start, end).includes('<![CDATA[');
    if (!mayHideTags) return;
    throw new TaglexError(
      'unserializable-token',
      readings.isGuessedFragment
        ? 'The input starts with a part of a table, and would have other tags as a page. ' +
            'The context option says which it is.'
        : 'An end tag inside SVG or MathML is misplaced, and browsers differ on which tags follow it.',
    );
  }

  /** An end tag that only makes a browser forget an element would end another, if that one is gone. */
  private forgetUnclosed(): undefined {
    const { slot, start, end } = this.event;
    const { editor } = this.walk;
    if (editor.implied.forget(slot, start, end) && end > start) editor.dropTag(start, end);
    return undefined;
  }
}
