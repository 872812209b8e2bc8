// Forms and selects. A browser ignores one for as long as an earlier one has not ended, and a
// `</form>` may end its form while what is inside goes on, as in `<form><div></form>a</div>`.

import { Name } from '../../assembly/names.js';
import { Trait } from '../../assembly/traits.js';
import type { Editor } from './editor.js';
import { EndTag, type OpenElement, Within } from './open-element.js';
import type { OpenElements } from './open-elements.js';
import { cannotSpell } from './syntax.js';

export class Forms {
  private readonly editor: Editor;
  private readonly open: OpenElements;
  private lastForm: OpenElement | undefined = undefined;
  private lastSelect: OpenElement | undefined = undefined;
  /** The Standard's form element pointer is set: no `</form>` has followed the last form. */
  private hasPointer = false;
  /** An edit must end the last form, and its end tag came in a cell, from where it ends nothing. */
  private isBeyondReach = false;

  constructor(editor: Editor, open: OpenElements) {
    this.editor = editor;
    this.open = open;
  }

  /** Before the start tag of an element goes out. */
  enter(element: OpenElement): void {
    const { tag, edits } = element;
    if (tag.is(Name.Select)) this.lastSelect = element;
    if (!tag.is(Name.Form) || this.open.within & Within.Template) return;
    if (this.lastForm?.endTag === EndTag.PutOff && !edits?.dropsStart) this.makeWay(tag.start);
    this.lastForm = element;
    this.hasPointer = true;
    this.isBeyondReach = false;
  }

  /** At its own end tag, while more is open inside. Returns whether that tag is put off. */
  putsOffEnd(form: OpenElement, start: number, end: number): boolean {
    const isPutOff =
      form.hasEditsAtEnd ||
      this.editor.output.dropDepth > 0 ||
      this.open.inside(form).some((element) => element.isFollowedByEdit);
    if (isPutOff) this.putOff(form, start, end);
    return isPutOff;
  }

  /** For each `</form>` that ends a form. */
  noteEndTag(): void {
    if (!(this.open.within & Within.Template)) this.hasPointer = false;
  }

  /** For a start tag that a browser ignores: whether the output lacks the element that made it so. */
  wouldHeed(name: Name): boolean {
    if (name !== Name.Form && name !== Name.Select) return false;
    const earlier = name === Name.Form ? this.lastForm : this.lastSelect;
    if (earlier === undefined) return false;
    return earlier.endTag === EndTag.Written || earlier.isAltered || earlier.wasDropped;
  }

  /** For a `</form>` that ends nothing. In a cell it still lets the next form open. */
  editIgnoredEnd(start: number, end: number): void {
    const { lastForm: form, hasPointer, editor } = this;
    if (form === undefined || this.open.within & Within.Template) return;
    this.hasPointer = false;
    const isDropped = editor.output.dropDepth > 0;
    if (!hasPointer) {
      if (form.endTag === EndTag.PutOff && !form.isEnded) editor.dropTag(start, end);
    } else if (form.isEnded || form.wasDropped) {
      if (isDropped) editor.output.writeAnyway('</form>');
    } else {
      this.isBeyondReach = (form.within & Within.EndingAll) !== 0 || form.isFollowedByEdit;
      if (isDropped || this.isBeyondReach) this.putOff(form, start, end);
    }
  }

  /** The elements that the tag ended stay ended. */
  private putOff(form: OpenElement, start: number, end: number): void {
    this.editor.implied.cutAt(start);
    this.editor.putOffEndTag(form, start, end);
  }

  /** A browser ignores a form until the end tag of the one before, so that cannot be put off further. */
  private makeWay(position: number): void {
    const earlier = this.lastForm as OpenElement;
    const { implied, output } = this.editor;
    if (earlier.isEnded || earlier.isAltered || earlier.wasDropped || output.dropDepth > 0) return;
    const wouldEndParent = ((this.open.top?.tag.traits ?? 0) & Trait.ImpliedEnd) !== 0;
    if (earlier.edits?.appended.length || this.isBeyondReach || wouldEndParent)
      throw cannotSpell('at the end of a form that holds another form');
    implied.cutAt(position);
    output.write('</form>');
    earlier.endTag = EndTag.Written;
  }
}
