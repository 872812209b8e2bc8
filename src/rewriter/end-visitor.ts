// Ends elements: at their end tags, where a browser implies those, and at `</body>`.

import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import type { FullCursor } from '../kernel/full-cursor.js';
import type { Edits } from './content.js';
import { EndTag, type OpenElement } from './open-element.js';
import type { StartTag } from './start-tag.js';
import { EndTagToken, type Token } from './tokens.js';
import { Trailer } from './trailer.js';
import type { Walk } from './walk.js';

function isFormatting(tag: StartTag): boolean {
  return (tag.traits & Trait.Formatting) !== 0;
}

export class EndVisitor {
  private readonly walk: Walk;
  private readonly event: FullCursor;
  /** That of the latest token, and where its end tag ends. */
  private element!: OpenElement;
  private end = 0;
  /** The event has more elements to end once the latest token has been dealt with. */
  private comesAgain = false;

  constructor(walk: Walk) {
    this.walk = walk;
    this.event = walk.event;
  }

  visit(): Token | undefined {
    const { event, walk } = this;
    if (walk.readings.isInForeign && walk.program.rules.length > 0)
      walk.readings.isAmbiguous ||= walk.disputes.isDisputed(event);
    if (event.isIgnored) return this.visitIgnored();
    if (event.name === Name.Form && !event.isImplied && !event.isForeign) walk.forms.noteEndTag();
    if (event.isEarly) return this.visitEarlyEnd();
    const { number } = event;
    const { top } = walk.open;
    walk.matcher.leave(number);
    if (top?.number === number) return this.endElement(top, walk.end);
    if (!event.isForeign) walk.editor.implied.countMarker(event.name, -1);
    return undefined;
  }

  commit(): void {
    const { element, end, event, walk } = this;
    const { start } = walk;
    // A form in a table ends at once, but its end tag would part it from its controls.
    const isNoted = !event.isLate && !event.isClosedByTable;
    if (!element.isEnded) {
      walk.readings.checkEnd(element);
      walk.editor.editEnd(element, start, end, isNoted);
    } else if (start === end && isNoted) walk.editor.noteEnd(element, start);
    if (event.isEarly) this.endEarly(element);
    else this.leave(element, start, end);
    if (this.comesAgain) event.repeat();
    this.comesAgain = false;
  }

  private visitIgnored(): undefined {
    const { name, start, end } = this.event;
    const { forms, readings, editor } = this.walk;
    if (name === Name.Form) forms.editIgnoredEnd(start, end);
    if (readings.mayHeed(name, false)) editor.dropTag(start, end);
    return undefined;
  }

  private endElement(element: OpenElement, end: number): Token | undefined {
    const handler = element.isEnded ? undefined : element.edits?.onEndTag;
    this.element = element;
    this.end = end;
    if (handler === undefined) return void this.commit();
    this.walk.handlers = [handler];
    return new EndTagToken(element.tag.shownName, element.edits as Edits, element.tag.isXhtml);
  }

  private leave(element: OpenElement, start: number, end: number): void {
    const { walk } = this;
    const { tag } = element;
    const { implied, output } = walk.editor;
    walk.open.pop();
    walk.readings.leave(element, start === end && start < walk.limit ? start : undefined);
    if (start === end && isFormatting(tag))
      implied.leaveUnclosed(element, start, !this.event.isLate);
    if (element.rules !== undefined) walk.content.set(element.rules, undefined);
    if (!tag.isOutermost) return;
    if (tag.name === Name.Head && tag.end > tag.start) walk.isPastHead = true;
    if (element === walk.emptied) {
      if (output.dropDepth > 0) output.stopDropping(start);
      walk.emptied = undefined;
    }
    if (walk.trailer === undefined) return;
    implied.cutAt(start);
    output.writePieces(tag.name === Name.Body ? walk.trailer.afterBody : walk.trailer.afterRoot);
  }

  private endEarly(element: OpenElement): void {
    const { walk } = this;
    if (element.edits?.dropsContent !== true || walk.editor.output.dropDepth > 0) return;
    if (element.tag.isOutermost) {
      walk.emptied ??= element;
      return;
    }
    // A browser takes the blocks that are still open out of a formatting element.
    for (const { tag, edits, isEnded } of walk.open.inside(element)) {
      if (!isFormatting(tag) && !edits?.dropsStart && !isEnded) walk.editor.output.writeTag(tag);
    }
  }

  private visitEarlyEnd(): Token | undefined {
    const { walk } = this;
    const { start, end } = walk;
    const element = walk.open.find(this.event.number);
    if (element === undefined) return undefined;
    if (element.tag.isOutermost) return this.visitEndOfBody(element);
    walk.readings.noteMisnesting();
    if (element.isEnded) return undefined;
    if (isFormatting(element.tag)) return this.visitEarlyEndOfFormatting(element);
    // A form goes on to the end of what is open inside it.
    if (start === end || walk.forms.putsOffEnd(element, start, end)) return undefined;
    return this.endElement(element, end);
  }

  private visitEarlyEndOfFormatting(element: OpenElement): Token | undefined {
    const { edits } = element;
    if (edits === undefined) return undefined;
    // A second link ends the first even from inside a select or a table, but takes nothing out of it.
    const keepsContent =
      element.tag.name === Name.A &&
      (edits.dropsContent || edits.after.length > 0) &&
      this.walk.open.inside(element).some(({ tag }) => tag.holdsHtml || tag.traits & Trait.Scope);
    if (!keepsContent) return this.endElement(element, this.walk.end);
    element.endTag = EndTag.PutOff;
    return undefined;
  }

  /** Content is expected before `</body>`, so what is open ends here unless there is a `Trailer`. */
  private visitEndOfBody(root: OpenElement): Token | undefined {
    const { walk } = this;
    const { open, start, end } = walk;
    walk.isPastBody = true;
    if (walk.trailer === undefined && !open.isEndingBody && open.hasUnfinished())
      walk.trailer = new Trailer(walk.splicer.reader.budget);
    if (walk.trailer !== undefined) {
      if (end === start) return undefined;
      if (root.isEnded)
        walk.trailer.add(root.tag.name === Name.Html, `</${root.tag.nameText}>`, undefined);
      walk.editor.putOffEndTag(root, start, end);
      return undefined;
    }
    for (let element = open.nextAtEndOfBody(); element; element = open.nextAtEndOfBody()) {
      const token = this.endElement(element, start);
      if (token === undefined) continue;
      this.comesAgain = true;
      return token;
    }
    return root.isEnded ? undefined : this.endElement(root, end);
  }
}
