// Goes through a batch's events: it follows the open elements, and makes a token wherever handlers
// are to be called. Once they have been, `commit` makes their edits.

import { Kind, TagFlag, TextMode } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import { append } from '../built-ins.js';
import type { Splicer } from '../edits/splicer.js';
import type { Batch } from '../kernel/batch.js';
import { documentModeOf } from '../kernel/document-mode.js';
import { TRAITS } from '../kernel/element-traits.js';
import { readDoctype } from '../kernel/read.js';
import {
  asEndTag,
  dataEndAt,
  dataStartAt,
  elementNumberAt,
  endAt,
  findEvent,
  hasFlag,
  headAt,
  isAfterBody,
  isAfterRoot,
  isRawText,
  isVerbatim,
  kindOf,
  nameOf,
  Step,
  slotAt,
  startAt,
} from '../kernel/records.js';
import type { Edits } from './content.js';
import { ContentRules } from './content-rules.js';
import { Editor } from './editor.js';
import { ElementToken } from './element.js';
import { FOREIGN, isOutermost } from './implied-tags.js';
import { closerOfLastToken } from './last-token.js';
import { Matcher } from './matcher.js';
import { type Listed, OpenElement } from './open-element.js';
import { OpenElements } from './open-elements.js';
import { Attention, type Handler, type Program, type Rule } from './program.js';
import { type Attributes, NO_ATTRIBUTES, SourceAttributes } from './source-attributes.js';
import { StartTag } from './start-tag.js';
import { escapeBared, refuseLacking } from './syntax.js';
import {
  CommentToken,
  DoctypeToken,
  DocumentEndToken,
  EndTagToken,
  TextToken,
  type Token,
} from './tokens.js';
import { Trailer } from './trailer.js';

const NO_HANDLERS: readonly Handler[] = [];
const WORD = /[^\t\n\f\r ]/;
const GREATER_THAN = 0x3e;

function isFormatting(head: number): boolean {
  return (TRAITS[nameOf(head)] & Trait.Formatting) !== 0 && !hasFlag(head, FOREIGN);
}

export class Walker {
  /** Those that the latest token is for. */
  handlers = NO_HANDLERS;
  /** The span of the current event. */
  start = 0;
  private end = 0;
  private head = 0;
  /** Its place in the batch, and that from which to look for the next. */
  private current = 0;
  private at = 0;
  /** Nothing is written past this, since a tag that the input cuts short would swallow it. */
  private limit = Number.POSITIVE_INFINITY;

  private readonly program: Program;
  private readonly splicer: Splicer;
  private readonly batch: Batch;
  private readonly editor: Editor;
  private readonly matcher: Matcher;
  private readonly isXhtml: boolean;
  private filter: Uint8Array;
  private maySkip = false;

  private readonly open: OpenElements;
  private readonly content: ContentRules;
  /** Rules that the latest start tag matched, and that have handlers for its content. */
  private readonly matchedForContent: Rule[] = [];
  /** Those of the latest token. */
  private tag: StartTag | undefined = undefined;
  private element: OpenElement | undefined = undefined;
  /** Its content was left out up to `</body>`, and a browser adds what comes later. */
  private emptied: OpenElement | undefined = undefined;
  private isPastBody = false;
  private trailer: Trailer | undefined = undefined;

  constructor(program: Program, splicer: Splicer) {
    const { batch, settings } = splicer.reader;
    this.program = program;
    this.splicer = splicer;
    this.batch = batch;
    this.isXhtml = settings.isXhtml;
    this.editor = new Editor(splicer);
    this.matcher = new Matcher(program, settings);
    this.open = new OpenElements(settings.maxItems);
    this.content = new ContentRules(program);
    this.filter = this.chooseFilter();
  }

  beginBatch(): void {
    const { scanner } = this.splicer.reader;
    this.at = 0;
    this.batch.completeFields();
    if (!scanner.isFinished || scanner.failure !== undefined) return;
    this.limit = scanner.scannedEnd;
    const closer = closerOfLastToken(this.splicer);
    if (closer !== undefined) this.editor.output.closeLastToken(this.limit, closer);
  }

  saveTags(): void {
    this.open.save();
  }

  /** Makes all before a token's start ready to be taken. */
  reach(position: number): void {
    this.editor.output.reach(position);
  }

  /** The next token that has handlers, or undefined at the end of the batch. */
  next(): Token | undefined {
    const { batch } = this;
    for (;;) {
      const at = findEvent(batch, this.at, this.filter);
      if (at >= batch.length) return undefined;
      this.current = at;
      this.at = at + Step.Record;
      this.head = headAt(batch, at);
      this.start = Math.min(startAt(batch, at), this.limit);
      this.end = Math.min(endAt(batch, at), this.limit);
      const token = this.visit(at, this.head);
      if (token !== undefined) return token;
    }
  }

  endOfDocument(): Token {
    this.handlers = this.program.document.end;
    this.start = this.end = this.limit;
    return new DocumentEndToken();
  }

  commit(token: Token): void {
    const { editor, start, end } = this;
    if (token instanceof ElementToken) {
      this.openElement(this.tag as StartTag, token.edits);
    } else if (token instanceof EndTagToken) {
      this.closeElement(this.element as OpenElement);
    } else if (token instanceof CommentToken) {
      this.editComment(
        token.edits,
        token.newText === undefined ? undefined : `<!--${token.newText}-->`,
      );
    } else if (token instanceof TextToken) {
      this.editText(token.edits);
    } else if (token.edits !== undefined) {
      if (token instanceof DocumentEndToken) editor.appendToDocument(end, token.edits);
      else editor.editLeaf(start, end, token.edits, undefined);
    }
  }

  private visit(at: number, head: number): Token | undefined {
    switch (kindOf(head)) {
      case Kind.StartTag:
      case Kind.SelfClosingTag:
        return this.visitStart(at, head);
      case Kind.EndTag:
        return hasFlag(head, TagFlag.Early)
          ? this.visitEarlyEnd(at, head)
          : this.visitEnd(at, head);
      case Kind.Text:
        return this.visitText(head);
      case Kind.Doctype:
        return this.visitDoctype(at);
      case Kind.None:
        this.editor.editIgnoredTag(nameOf(head), slotAt(this.batch, at), this.start, this.end);
        this.filter = this.chooseFilter();
        return undefined;
      default:
        return this.visitComment(at, head);
    }
  }

  private visitStart(at: number, head: number): Token | undefined {
    const rules = this.program.rulesFor(nameOf(head));
    if (rules.length === 0 && this.skipsToOwnEnd(at, head)) return undefined;
    const tag = new StartTag(this.splicer, head, this.start, this.end, this.attributesAt(at, head));
    const handlers = this.match(tag, rules);
    if (this.emptied !== undefined && !hasFlag(head, TagFlag.Repeated)) {
      this.openElement(tag, new ElementToken(tag).remove().edits);
      return undefined;
    }
    if (handlers === NO_HANDLERS) {
      this.openElement(tag, undefined);
      return undefined;
    }
    this.tag = tag;
    this.handlers = handlers;
    return new ElementToken(tag);
  }

  /** Most elements need not be followed, since the next event that matters is their own end tag. */
  private skipsToOwnEnd(at: number, head: number): boolean {
    const { batch } = this;
    if (!this.maySkip || hasFlag(head, TagFlag.Implied) || isOutermost(head)) return false;
    if (kindOf(head) !== Kind.StartTag) return !hasFlag(head, TagFlag.Repeated);
    this.at = findEvent(batch, this.at, this.filter);
    if (this.at >= batch.length || elementNumberAt(batch, this.at) !== elementNumberAt(batch, at))
      return false;
    if (hasFlag(headAt(batch, this.at), TagFlag.Implied | TagFlag.Early)) return false;
    this.at += Step.Record;
    return true;
  }

  private attributesAt(at: number, head: number): Attributes {
    if (!hasFlag(head, TagFlag.Implied)) return new SourceAttributes(this.splicer, at);
    return this.listedAt(at, head)?.tag.attributes ?? NO_ATTRIBUTES;
  }

  private listedAt(at: number, head: number): Listed | undefined {
    return hasFlag(head, TagFlag.Copy)
      ? this.editor.implied.listedAt(slotAt(this.batch, at))
      : undefined;
  }

  /** Returns the element handlers of the rules that it matches. */
  private match(tag: StartTag, rules: readonly Rule[]): readonly Handler[] {
    const { matcher, content } = this;
    const isRepeated = hasFlag(tag.head, TagFlag.Repeated);
    const hasContent = kindOf(tag.head) === Kind.StartTag;
    let handlers = NO_HANDLERS;
    if (isRepeated && tag.attributes.count === 0) return handlers;
    for (let index = 0; index < rules.length; index++) {
      const rule = rules[index];
      const mayHold = hasContent && content.awaits(rule);
      if ((!mayHold && rule.element.length === 0) || !matcher.matches(rule, tag)) continue;
      if (rule.element.length > 0)
        handlers = handlers === NO_HANDLERS ? rule.element : [...handlers, ...rule.element];
      if (mayHold) append(this.matchedForContent, rule);
    }
    if (this.program.needsStructure && !isRepeated) {
      matcher.enter(tag);
      if (!hasContent) matcher.leave();
    }
    return handlers;
  }

  /** For the start tag that was the latest event. */
  private openElement(tag: StartTag, edits: Edits | undefined): void {
    const { batch, editor, matchedForContent } = this;
    const { head } = tag;
    const at = this.current;
    if (edits === undefined && matchedForContent.length === 0 && this.skipsToOwnEnd(at, head)) {
      editor.editAttributes(tag);
      return;
    }
    if (hasFlag(head, TagFlag.Repeated)) {
      editor.editRepeated(tag, edits);
      return;
    }
    const element = new OpenElement(tag, elementNumberAt(batch, at), slotAt(batch, at));
    const { countsMarkers } = editor.implied;
    if (isOutermost(head) && !hasFlag(head, TagFlag.Implied)) editor.implied.isDocument = true;
    element.listed = this.listedAt(at, head);
    element.edits = edits;
    editor.editStart(element);
    if (kindOf(head) !== Kind.StartTag) return;
    while (matchedForContent.length > 0)
      this.content.hold(matchedForContent.pop() as Rule, element);
    this.open.offer(element);
    if (edits !== undefined || element.holdsRules || countsMarkers)
      this.filter = this.chooseFilter();
  }

  private visitEnd(at: number, head: number): Token | undefined {
    const { editor } = this;
    const { top } = this.open;
    if (this.program.needsStructure) this.matcher.leave();
    if (top !== undefined && top.number === elementNumberAt(this.batch, at))
      return this.endElement(top);
    if (this.start === this.end) editor.noteEnd(undefined, head, this.start);
    if (editor.implied.countsMarkers) editor.implied.countMarker(head);
    return undefined;
  }

  private endElement(element: OpenElement): Token | undefined {
    const handler = element.isEnded ? undefined : element.edits?.onEndTag;
    if (handler === undefined) {
      this.closeElement(element);
      return undefined;
    }
    this.element = element;
    this.handlers = [handler];
    return new EndTagToken(element.tag.shownName, element.edits as Edits, this.isXhtml);
  }

  private closeElement(element: OpenElement): void {
    const { editor, head, start } = this;
    const { implied } = editor;
    const { countsMarkers } = implied;
    if (!element.isEnded) editor.editEnd(element, head, start, this.end);
    else if (start === this.end) editor.noteEnd(element, head, start);
    this.open.finish(element);
    if (hasFlag(head, TagFlag.Early)) this.endEarly(element);
    else this.leave(element);
    if (element.isInEdit || element.holdsRules || countsMarkers || implied.countsMarkers)
      this.filter = this.chooseFilter();
  }

  private leave(element: OpenElement): void {
    const { head, start, trailer } = this;
    const { implied, output } = this.editor;
    this.open.pop();
    if (implied.countsMarkers) implied.countMarker(head);
    if (start === this.end && isFormatting(head) && !this.isXhtml)
      implied.list(element, start, !hasFlag(head, TagFlag.Late));
    if (element === this.emptied) this.emptied = undefined;
    if (element.holdsRules) this.content.release(element);
    if (trailer === undefined || !isOutermost(head)) return;
    implied.cutAt(start);
    output.writePieces(nameOf(head) === Name.Body ? trailer.afterBody : trailer.afterRoot);
  }

  private endEarly(element: OpenElement): void {
    if (element.edits?.dropsContent !== true) return;
    if (isOutermost(element.tag.head)) {
      this.emptied = element;
      return;
    }
    if (this.editor.output.dropDepth > 0) return;
    // A browser takes the blocks that are still open out of a formatting element.
    for (const { tag, edits } of this.open.inside(element)) {
      if (!isFormatting(tag.head) && !edits?.dropsStart) this.editor.output.write(tag.spell());
    }
  }

  private visitEarlyEnd(at: number, head: number): Token | undefined {
    const element = this.open.find(elementNumberAt(this.batch, at));
    if (element === undefined) return undefined;
    if (isOutermost(head)) return this.visitEndOfBody(at, element);
    if (element.isEnded) return undefined;
    if (isFormatting(head))
      return element.edits === undefined ? undefined : this.endElement(element);
    // A form goes on to the end of what is open inside it.
    if (this.start === this.end) return undefined;
    if (!element.hasEditsAtEnd && this.editor.output.dropDepth === 0)
      return this.endElement(element);
    this.editor.putOffEndTag(element, this.start, this.end);
    return undefined;
  }

  /** Content is expected before `</body>`, so what is open ends here unless there is a `Trailer`. */
  private visitEndOfBody(at: number, root: OpenElement): Token | undefined {
    const { open, head, start, end } = this;
    this.isPastBody = true;
    if (open.unfinishedCount > 0)
      this.trailer ??= new Trailer(this.splicer.reader.settings.maxItems);
    if (this.trailer !== undefined) {
      if (end === start) return undefined;
      if (root.isEnded)
        this.trailer.add(nameOf(head) === Name.Html, `</${root.tag.name}>`, undefined);
      this.editor.putOffEndTag(root, start, end);
      return undefined;
    }
    for (let element = open.nextAtEndOfBody(); element; element = open.nextAtEndOfBody()) {
      this.head = asEndTag(element.tag.head) | TagFlag.Early;
      this.end = start;
      const token = this.endElement(element);
      if (token === undefined) continue;
      // This event comes again once the token has been dealt with.
      this.at = at;
      return token;
    }
    this.head = head;
    this.end = end;
    return root.isEnded ? undefined : this.endElement(root);
  }

  private visitText(head: number): Token | undefined {
    const { start, end, splicer, content } = this;
    const isInside = !this.isPastBody || WORD.test(splicer.read(start, end));
    if (isInside && this.emptied !== undefined) {
      this.editor.dropTag(start, end);
      return undefined;
    }
    this.handlers = isInside ? content.text : content.list('text', true);
    if (this.handlers.length > 0) return new TextToken(splicer, start, end, head);
    this.editText(undefined);
    return undefined;
  }

  /** Raw text whose element has been unwrapped or renamed stays text. That of a noscript is markup. */
  private editText(edits: Edits | undefined): void {
    const { editor, start, end, head } = this;
    const isBared =
      isRawText(head) && editor.output.mode === TextMode.Data && editor.output.dropDepth === 0;
    const source =
      isBared && this.open.top?.tag.name !== 'noscript' ? this.splicer.read(start, end) : '';
    const newSource = escapeBared(source, isVerbatim(head));
    if (edits !== undefined || newSource !== source)
      editor.editLeaf(start, end, edits, newSource === source ? undefined : newSource);
  }

  private visitComment(at: number, head: number): Token | undefined {
    const { batch, splicer, start, end, content } = this;
    this.handlers = isAfterBody(head) ? content.list('comments', true) : content.comments;
    if (this.handlers.length === 0) {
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

  private editComment(edits: Edits | undefined, newSource: string | undefined): void {
    const { editor, start, end, head, trailer } = this;
    if (trailer !== undefined && isAfterBody(head)) {
      trailer.add(
        isAfterRoot(head),
        newSource ?? this.splicer.read(start, end) + editor.output.closerAt(end),
        edits,
      );
      editor.dropTag(start, end);
    } else if (edits !== undefined || newSource !== undefined) {
      editor.editLeaf(start, end, edits, newSource, refuseLacking);
    }
  }

  private visitDoctype(at: number): Token | undefined {
    const doctype = readDoctype(this.batch, at);
    this.editor.implied.isDocument = true;
    this.matcher.isQuirks = !this.isXhtml && documentModeOf(doctype) === 'quirks';
    this.handlers = this.program.document.doctype;
    return this.handlers.length === 0 ? undefined : new DoctypeToken(doctype);
  }

  private chooseFilter(): Uint8Array {
    const seesAll =
      this.open.editedCount > 0 || this.editor.implied.countsMarkers || this.trailer !== undefined;
    this.maySkip = !seesAll && !this.program.needsStructure;
    if (seesAll) return this.program.filter(Attention.All);
    return this.program.filter(this.content.isEmpty ? Attention.Tags : Attention.TagsAndContent);
  }
}
