// Makes the edits that handlers have asked for, so that the output parses as if a DOM had been edited.

import { Kind, Namespace, TagFlag, TextMode } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import type { Escape } from '../edits/edit-list.js';
import type { Splicer } from '../edits/splicer.js';
import { TaglexError } from '../errors.js';
import { TRAITS } from '../kernel/element-traits.js';
import { nameFromText } from '../kernel/names.js';
import { hasFlag, kindOf, nameOf } from '../kernel/records.js';
import { Edits } from './content.js';
import { isOutermost } from './element-kinds.js';
import { ImpliedTags } from './implied-tags.js';
import type { OpenElement } from './open-element.js';
import type { OpenElements } from './open-elements.js';
import { Output } from './output.js';
import type { StartTag } from './start-tag.js';
import { escapeInvalid } from './syntax.js';
import { TagPatcher } from './tag-patch.js';

const SLASH = 0x2f;

export class Editor {
  readonly output: Output;
  readonly implied: ImpliedTags;
  private readonly patcher: TagPatcher;
  private readonly isXhtml: boolean;
  /** The element whose content the output has as raw text. */
  private textElement: OpenElement | undefined = undefined;

  private lastForm: OpenElement | undefined = undefined;
  private lastSelect: OpenElement | undefined = undefined;
  private readonly splicer: Splicer;
  private readonly open: OpenElements;

  constructor(splicer: Splicer, open: OpenElements) {
    this.splicer = splicer;
    this.open = open;
    const { settings } = splicer.reader;
    this.output = new Output(splicer);
    this.implied = new ImpliedTags(this.output, open, settings.maxItems);
    this.patcher = new TagPatcher(splicer, this.output);
    this.isXhtml = settings.isXhtml;
    if (settings.contextNamespace === Namespace.Html && !this.isXhtml)
      this.output.enter(-1, Name.Unknown, settings.context);
  }

  /** For a text, a comment or a doctype. */
  editLeaf(
    start: number,
    end: number,
    edits: Edits | undefined,
    newSource: string | undefined,
    escapeLacking?: Escape,
  ): void {
    const { output, implied } = this;
    if (newSource !== undefined || edits?.dropsStart || edits?.before.length) implied.cutAt(start);
    if (edits !== undefined) this.writeInFront(edits);
    if (newSource !== undefined || edits?.dropsStart) output.skipTo(end);
    if (newSource !== undefined && !edits?.dropsStart) output.write(newSource, escapeLacking);
    if (edits !== undefined) this.writeAfter(end, edits, false);
  }

  /** A second `html` or `body` tag has only attributes to edit, and they count wherever it stands. */
  editRepeated(tag: StartTag, edits: Edits | undefined): void {
    if (edits?.dropsStart) this.dropTag(tag.start, tag.end);
    else if (this.output.dropDepth > 0) this.output.writeTag(tag);
    else if (tag.newName === undefined) this.editAttributes(tag);
  }

  /** For a tag that opens and closes nothing because of an earlier element, which may be gone now. */
  editIgnoredTag(name: Name, slot: number, start: number, end: number): void {
    if (name !== Name.Form && name !== Name.Select) {
      if (this.implied.forget(slot, start, end) && end > start) this.dropTag(start, end);
      return;
    }
    const isEndTag = this.splicer.unitAt(start + 1) === SLASH;
    const earlier = name === Name.Form ? this.lastForm : this.lastSelect;
    if (isEndTag) this.editFormEndBeyondReach(start, end);
    else if (earlier?.isClosed || earlier?.edits?.dropsStart || earlier?.wasDropped)
      this.dropTag(start, end);
  }

  editAttributes(tag: StartTag): void {
    if (tag.isChanged && this.output.dropDepth === 0) this.patcher.patch(tag);
  }

  dropTag(start: number, end: number): void {
    this.output.cutAt(start);
    this.output.skipTo(end);
  }

  putOffEndTag(element: OpenElement, start: number, end: number): void {
    element.edits ??= new Edits();
    element.owesEndTag = true;
    this.dropTag(start, end);
  }

  /** The elements that the tag ended stay ended, and a further `</form>` stays ignored. */
  putOffFormEnd(form: OpenElement, start: number, end: number): void {
    this.implied.cutAt(start);
    this.putOffEndTag(form, start, end);
    this.open.markBaring(form);
  }

  editStart(element: OpenElement): void {
    const { tag, edits } = element;
    const { output, implied } = this;
    if (
      edits !== undefined &&
      (edits.before.length > 0 || edits.dropsStart || tag.newName !== undefined)
    ) {
      implied.cutAt(tag.start, isOutermost(tag.head));
      this.writeInFront(edits);
    }
    if (this.lastForm?.owesEndTag === true && !edits?.dropsStart) this.makeWayForForm(tag);
    if (edits?.dropsStart) output.skipTo(tag.end);
    else if (hasFlag(tag.head, TagFlag.Implied)) this.imply(element);
    else this.editAttributes(tag);
    if (element.listed !== undefined) implied.reopen(element.listed);
    if (kindOf(tag.head) === Kind.StartTag) this.enter(element);
    else if (edits !== undefined) this.writeAfter(tag.end, edits, false);
  }

  /** The span is empty where the end is implied. */
  editEnd(element: OpenElement, head: number, start: number, end: number): void {
    const { edits } = element;
    const { output, implied } = this;
    element.isEnded = true;
    if (edits === undefined) {
      if (start === end) this.noteEnd(element, head, start);
      else this.leave(element, start);
      implied.countMarker(head);
      return;
    }
    if (edits.dropsContent) {
      output.dropDepth--;
      output.skipTo(start);
    }
    const newName = edits.endName ?? element.tag.newName;
    const changesTag = edits.dropsEnd || newName !== undefined || element.owesEndTag;
    if (changesTag || edits.appended.length > 0) implied.cutAt(start, isOutermost(head));
    output.writePieces(edits.appended);
    if (start === end && !edits.dropsEnd) {
      if (element.owesEndTag) implied.note(start, head, element);
      else this.noteEnd(element, head, start);
      if (changesTag) implied.cutAt(start, isOutermost(head));
    } else {
      this.leave(element, start);
      if (changesTag) output.skipTo(end);
      if (changesTag && !edits.dropsEnd)
        output.write(`</${newName ?? element.tag.name}>`, escapeInvalid);
    }
    implied.countMarker(head);
    this.writeAfter(end, edits, isOutermost(head));
  }

  /** A late end is that of an element that a browser has closed already. */
  noteEnd(element: OpenElement | undefined, head: number, position: number): void {
    if (!hasFlag(head, TagFlag.Late) && element?.isClosed !== true)
      this.implied.note(position, head, element);
  }

  appendToDocument(position: number, edits: Edits): void {
    // Other elements may stay open, since they can hold anything.
    if (this.output.mode === TextMode.Data || this.textElement === undefined)
      this.output.cutAt(position);
    else this.implied.cutAt(position);
    this.output.writePieces(edits.appended);
  }

  /** In a cell, `</form>` leaves its form open, and no later end tag can end it. */
  private editFormEndBeyondReach(start: number, end: number): void {
    const form = this.lastForm;
    const isDropped = this.output.dropDepth > 0;
    if (form === undefined || form.isEnded || form.wasDropped) {
      if (isDropped) this.output.writeAnyway('</form>');
      return;
    }
    form.isBeyondReach = form.mustEnd || Boolean(form.edits?.after.length);
    if (isDropped || form.isBeyondReach) this.putOffFormEnd(form, start, end);
  }

  /** A browser ignores a form until the end tag of the one before, so that cannot be put off further. */
  private makeWayForForm(tag: StartTag): void {
    const earlier = this.lastForm as OpenElement;
    const { dropsStart, appended } = earlier.edits as Edits;
    if (nameOf(tag.head) !== Name.Form || hasFlag(tag.head, TagFlag.Foreign)) return;
    if (earlier.isEnded || dropsStart || earlier.tag.newName !== undefined) return;
    if (earlier.wasDropped || this.output.dropDepth > 0) return;
    const parent = (this.open.top as OpenElement).tag;
    if (
      appended.length > 0 ||
      earlier.isBeyondReach ||
      (TRAITS[nameOf(parent.head)] & Trait.ImpliedEnd) !== 0
    ) {
      throw new TaglexError(
        'unserializable-token',
        'No HTML spells this edit at the end of a form that holds another form',
      );
    }
    this.implied.cutAt(tag.start);
    this.output.write('</form>');
    earlier.owesEndTag = false;
    earlier.isClosed = true;
  }

  private imply(element: OpenElement): void {
    const { tag, listed } = element;
    const { output, implied } = this;
    if (output.dropDepth > 0) return;
    if (tag.end > tag.start) {
      // This is `</br>`, which stands for a start tag.
      if (!tag.isChanged) return;
      implied.cutAt(tag.start);
      output.skipTo(tag.end);
      output.writeTag(tag);
      return;
    }
    let isNeeded = tag.isChanged;
    if (listed !== undefined) {
      isNeeded = listed.isLost || !tag.isSpelledLike(listed.written);
      listed.written = tag;
    }
    implied.note(tag.start, tag.head, element);
    if (isNeeded) implied.cutAt(tag.start, isOutermost(tag.head));
  }

  private enter(element: OpenElement): void {
    const { tag, edits } = element;
    const { output } = this;
    this.implied.countMarker(tag.head);
    if (!hasFlag(tag.head, TagFlag.Foreign) && !this.isXhtml) {
      const name = nameOf(tag.head);
      if (name === Name.Form) this.lastForm = element;
      else if (name === Name.Select) this.lastSelect = element;
      element.wasDropped = output.dropDepth > 0;
      const newName = tag.newName === undefined ? name : nameFromText(tag.shownName);
      const { mode } = output;
      output.enter(tag.end, name, edits?.dropsStart ? Name.Unknown : newName);
      if (output.mode !== mode) this.textElement = element;
    }
    if (edits === undefined || (edits.prepended.length === 0 && !edits.dropsContent)) return;
    this.implied.cutAt(tag.end, isOutermost(tag.head));
    output.writePieces(edits.prepended.reverse());
    if (edits.dropsContent) output.dropDepth++;
  }

  private leave(element: OpenElement, position: number): void {
    if (element !== this.textElement) return;
    this.textElement = undefined;
    this.output.leave(position);
  }

  private writeInFront(edits: Edits): void {
    this.output.writePieces(edits.before);
    this.output.writePieces(edits.replacement);
  }

  private writeAfter(position: number, edits: Edits, isOutermost: boolean): void {
    if (edits.after.length === 0) return;
    this.implied.cutAt(position, isOutermost);
    this.output.writePieces(edits.after.reverse());
  }
}
