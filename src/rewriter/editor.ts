// Makes the edits that handlers have asked for, so that the output parses as if a DOM had been edited.

import { Name } from '../../assembly/names.js';
import { Namespace, TextMode } from '../../assembly/terms.js';
import type { Escape } from '../edits/edit-list.js';
import type { Splicer } from '../edits/splicer.js';
import { nameFromText } from '../kernel/names.js';
import { Edits } from './content.js';
import { ImpliedTags } from './implied-tags.js';
import { EndTag, type OpenElement } from './open-element.js';
import { Output } from './output.js';
import type { StartTag } from './start-tag.js';
import { escapeInvalid } from './syntax.js';
import { patchTag } from './tag-patch.js';

export class Editor {
  readonly output: Output;
  readonly implied: ImpliedTags;
  /** The element whose content the output has as raw text. */
  private textElement: OpenElement | undefined = undefined;

  constructor(splicer: Splicer) {
    const { settings, reader } = splicer;
    this.output = new Output(splicer);
    this.implied = new ImpliedTags(this.output, reader.budget);
    if (settings.contextNamespace === Namespace.Html && !settings.isXhtml)
      this.output.enter(0, Name.Unknown, settings.context);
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
    if (edits !== undefined) this.writeAfter(end, edits);
  }

  dropTag(start: number, end: number): void {
    this.output.cutAt(start);
    this.output.skipTo(end);
  }

  putOffEndTag(element: OpenElement, start: number, end: number): void {
    element.edits ??= new Edits();
    element.endTag = EndTag.PutOff;
    this.dropTag(start, end);
  }

  /** A start tag of the source, and what goes before it. */
  editTag(tag: StartTag, edits: Edits | undefined): void {
    if (edits !== undefined && (edits.before.length > 0 || edits.dropsStart || tag.newName)) {
      this.implied.cutAt(tag.start);
      this.writeInFront(edits);
    }
    if (edits?.dropsStart) this.output.skipTo(tag.end);
    else if (tag.isChanged && this.output.dropDepth === 0) patchTag(tag, this.output);
  }

  /** The start of an element that the source implies there. */
  imply(element: OpenElement, position: number): void {
    const { unclosed } = element;
    if (!unclosed?.isRemoved) {
      this.implied.note(position, true, element.tag, element);
      if (unclosed?.isLost) this.implied.cutAt(position);
    }
    if (unclosed !== undefined) this.implied.reopen(unclosed);
  }

  /** After the start tag of an element that has content. */
  enter(element: OpenElement): void {
    const { tag, edits } = element;
    const { output } = this;
    if (tag.is(tag.name)) {
      const newName = tag.newName === undefined ? tag.name : nameFromText(tag.shownName);
      const { mode } = output;
      output.enter(tag.end, tag.name, edits?.dropsStart ? Name.Unknown : newName);
      if (output.mode !== mode) this.textElement = element;
    }
    if (edits === undefined || (edits.prepended.length === 0 && !edits.dropsContent)) return;
    this.implied.cutAt(tag.end);
    output.writePieces(edits.prepended.toReversed());
    if (edits.dropsContent) output.dropDepth++;
  }

  /** The span is empty where the end is implied. With `isNoted`, a later edit there may write it. */
  editEnd(element: OpenElement, start: number, end: number, isNoted: boolean): void {
    const { edits, tag } = element;
    const { output, implied } = this;
    const isPutOff = element.endTag === EndTag.PutOff;
    element.isEnded = true;
    if (edits?.dropsContent) output.stopDropping(start);
    const newName = edits?.endName ?? tag.newName;
    const changesTag = edits?.dropsEnd || newName !== undefined || isPutOff;
    if (changesTag || edits?.appended.length) implied.cutAt(start);
    if (edits !== undefined) output.writePieces(edits.appended);
    if (start === end && !edits?.dropsEnd) {
      if (isNoted || isPutOff) this.noteEnd(element, start);
      if (changesTag) implied.cutAt(start);
    } else {
      if (element === this.textElement) output.leave(start);
      if (changesTag) output.skipTo(end);
      if (changesTag && !edits?.dropsEnd)
        output.write(`</${newName ?? tag.nameText}>`, escapeInvalid);
    }
    if (tag.is(tag.name)) implied.countMarker(tag.name, -1);
    if (edits !== undefined) this.writeAfter(end, edits);
  }

  noteEnd(element: OpenElement, position: number): void {
    if (element.endTag !== EndTag.Written) this.implied.note(position, false, element.tag, element);
  }

  appendToDocument(position: number, edits: Edits): void {
    // Other elements may stay open, since they can hold anything.
    if (this.output.mode === TextMode.Data) this.output.cutAt(position);
    else this.implied.cutAt(position);
    this.output.writePieces(edits.appended);
  }

  writeAfter(position: number, edits: Edits): void {
    if (edits.after.length === 0) return;
    this.implied.cutAt(position);
    this.output.writePieces(edits.after.toReversed());
  }

  private writeInFront(edits: Edits): void {
    this.output.writePieces(edits.before);
    this.output.writePieces(edits.replacement);
  }
}
