// Ends elements: at their end tags, where a browser implies those, and at `</body>`.

import { TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { asEndTag, elementNumberAt, hasFlag, nameOf } from '../kernel/records.js';
import type { Edits } from './content.js';
import { endsScope, isFormatting, isOutermost } from './element-kinds.js';
import type { EventCursor } from './event-cursor.js';
import type { OpenElement } from './open-element.js';
import { EndTagToken, type Token } from './tokens.js';
import { Trailer } from './trailer.js';
import type { Walk } from './walk.js';

export class EndVisitor {
  private readonly walk: Walk;
  private readonly event: EventCursor;
  /** That of the latest token. */
  private element: OpenElement | undefined = undefined;

  constructor(walk: Walk) {
    this.walk = walk;
    this.event = walk.event;
  }

  visit(at: number, head: number): Token | undefined {
    return hasFlag(head, TagFlag.Early) ? this.visitEarlyEnd(at, head) : this.visitEnd(at, head);
  }

  commit(): void {
    this.closeElement(this.element as OpenElement);
  }

  private visitEnd(at: number, head: number): Token | undefined {
    const { editor } = this.walk;
    const { top } = this.walk.open;
    if (this.walk.program.needsStructure) this.walk.matcher.leave();
    if (top !== undefined && top.number === elementNumberAt(this.event.batch, at))
      return this.endElement(top);
    if (this.event.start === this.event.end) editor.noteEnd(undefined, head, this.event.start);
    editor.implied.countMarker(head);
    return undefined;
  }

  private endElement(element: OpenElement): Token | undefined {
    const handler = element.isEnded ? undefined : element.edits?.onEndTag;
    if (handler === undefined) {
      this.closeElement(element);
      return undefined;
    }
    this.element = element;
    this.walk.handlers = [handler];
    return new EndTagToken(element.tag.shownName, element.edits as Edits, this.walk.isXhtml);
  }

  private closeElement(element: OpenElement): void {
    const { head, start } = this.event;
    const { editor } = this.walk;
    const { implied } = editor;
    const wasWatching = implied.hasWaiting || implied.ark.isCrowded;
    if (!element.isEnded) editor.editEnd(element, head, start, this.event.end);
    else if (start === this.event.end) editor.noteEnd(element, head, start);
    this.walk.open.finish(element);
    if (hasFlag(head, TagFlag.Early)) this.endEarly(element);
    else this.leave(element);
    if (
      element.isInEdit ||
      element.baresTags ||
      element.holdsRules ||
      wasWatching ||
      implied.hasWaiting
    )
      this.walk.chooseFilter();
  }

  private leave(element: OpenElement): void {
    const { head, start } = this.event;
    const { trailer } = this.walk;
    const { implied, output } = this.walk.editor;
    this.walk.open.pop();
    if (isFormatting(head) && !this.walk.isXhtml) this.leaveFormatting(element);
    if (element === this.walk.emptied) this.walk.emptied = undefined;
    if (element.holdsRules) this.walk.content.release(element);
    if (trailer === undefined || !isOutermost(head)) return;
    implied.cutAt(start);
    output.writePieces(nameOf(head) === Name.Body ? trailer.afterBody : trailer.afterRoot);
  }

  private leaveFormatting(element: OpenElement): void {
    const { head, start, end } = this.event;
    const { implied } = this.walk.editor;
    if (start === end) {
      if (implied.ark.isUpset || this.mustEndNow(head)) implied.cutAt(start);
      if (!element.isUnlisted) implied.list(element, start, !hasFlag(head, TagFlag.Late));
    }
    implied.ark.leave(element);
  }

  /** While an unlisted namesake stays open, it would take an end tag that an edit writes later. */
  private mustEndNow(head: number): boolean {
    const { editor, open } = this.walk;
    const unlisted = editor.implied.ark.outermostUnlisted(head);
    if (unlisted === undefined || (!editor.output.hasCuts && open.unfinishedCount === 0))
      return false;
    return unlisted.number < this.event.outermostEndingHere();
  }

  private endEarly(element: OpenElement): void {
    if (element.edits?.dropsContent !== true) return;
    if (isOutermost(element.tag.head)) {
      this.walk.emptied = element;
      return;
    }
    if (this.walk.editor.output.dropDepth > 0) return;
    // A browser takes the blocks that are still open out of a formatting element.
    for (const { tag, edits } of this.walk.open.inside(element)) {
      if (!isFormatting(tag.head) && !edits?.dropsStart) this.walk.editor.output.writeTag(tag);
    }
  }

  private visitEarlyEnd(at: number, head: number): Token | undefined {
    const element = this.walk.open.find(elementNumberAt(this.event.batch, at));
    if (element === undefined) return undefined;
    if (isOutermost(head)) return this.visitEndOfBody(element);
    if (element.isEnded) return undefined;
    if (isFormatting(head)) return this.visitEarlyEndOfFormatting(element);
    // A form goes on to the end of what is open inside it.
    if (this.event.start === this.event.end) return undefined;
    const isOutlasted = this.walk.open.outlastingCount > element.outlastingBelow;
    if (!element.hasEditsAtEnd && !isOutlasted && this.walk.editor.output.dropDepth === 0)
      return this.endElement(element);
    this.walk.editor.putOffFormEnd(element, this.event.start, this.event.end);
    this.walk.chooseFilter();
    return undefined;
  }

  private visitEarlyEndOfFormatting(element: OpenElement): Token | undefined {
    if (element.edits === undefined) return undefined;
    // A second link ends the first even from inside a select or a table, but takes nothing out of it.
    const keepsContent =
      nameOf(element.tag.head) === Name.A &&
      (element.edits.dropsContent || element.edits.after.length > 0) &&
      this.walk.open.inside(element).some(({ tag }) => endsScope(tag.head));
    if (!keepsContent) return this.endElement(element);
    element.owesEndTag = true;
    return undefined;
  }

  /** Content is expected before `</body>`, so what is open ends here unless there is a `Trailer`. */
  private visitEndOfBody(root: OpenElement): Token | undefined {
    const { head, start, end } = this.event;
    const { open } = this.walk;
    this.walk.isPastBody = true;
    if (open.unfinishedCount > 0)
      this.walk.trailer ??= new Trailer(this.walk.splicer.reader.settings.maxItems);
    if (this.walk.trailer !== undefined) {
      if (end === start) return undefined;
      if (root.isEnded)
        this.walk.trailer.add(nameOf(head) === Name.Html, `</${root.tag.name}>`, undefined);
      this.walk.editor.putOffEndTag(root, start, end);
      return undefined;
    }
    for (let element = open.nextAtEndOfBody(); element; element = open.nextAtEndOfBody()) {
      this.event.head = asEndTag(element.tag.head) | TagFlag.Early;
      this.event.end = start;
      const token = this.endElement(element);
      if (token === undefined) continue;
      // This event comes again once the token has been dealt with.
      this.event.repeat();
      return token;
    }
    this.event.head = head;
    this.event.end = end;
    return root.isEnded ? undefined : this.endElement(root);
  }
}
