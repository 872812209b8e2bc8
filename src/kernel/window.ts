// A document's text as the kernel holds it. A token may have begun in earlier windows, so what the
// kernel dropped of it is kept here.

import { Area, FieldWord, Limit, Size, StateWord, TokenWord } from '../../assembly/layout.js';
import { sliceOf } from '../built-ins.js';
import { type Kernel, sharedKernel } from './instance.js';

export class Window {
  /** The instance that the document is in, or was in last. */
  kernel: Kernel = sharedKernel();
  /** The offset in the document of position zero. */
  origin = 0;
  /** The whole text, where the caller has it, which saves reading it back from the kernel. */
  document: string | undefined = undefined;
  /** It ends at position zero. */
  private droppedText = '';
  /** That and the window's text. Slicing either would copy a long token once more. */
  private joined = '';
  private droppedFields: Int32Array[] | undefined = undefined;
  droppedFieldCount = 0;

  get hasDroppedFields(): boolean {
    return this.droppedFields !== undefined;
  }

  /** `start` may lie in the dropped text. */
  read(start: number, end: number): string {
    const { document, origin, droppedText } = this;
    if (document !== undefined) return sliceOf(document, origin + start, origin + end);
    if (start >= 0) return this.readFromKernel(start, end);
    const { length } = droppedText;
    if (this.joined.length < length + end)
      this.joined = droppedText + this.readFromKernel(0, this.kernel.views.state[StateWord.End]);
    return sliceOf(this.joined, length + start, length + end);
  }

  readFromKernel(start: number, end: number): string {
    const { exports, views } = this.kernel;
    return exports.widen(start, end, 0) === 0
      ? views.transfer.readAscii(Area.Narrow + start, end - start)
      : views.transfer.readUtf16(Area.WideOut, end - start);
  }

  /** Makes room for a load. `keepsText` says whether anyone may read the unfinished token. */
  slide(keepsText: boolean): void {
    const { exports, views } = this.kernel;
    const { state } = views;
    const tokenStart = state[StateWord.TokenStart];
    const distance = Math.max(tokenStart, state[StateWord.End] - Limit.Kept, 0);
    if (tokenStart >= 0) this.forget();
    this.joined = '';
    if (tokenStart < distance && keepsText && this.document === undefined) {
      this.droppedText += this.readFromKernel(Math.max(tokenStart, 0), distance);
    }
    exports.slide(distance);
    this.origin += distance;
    // A tag can have more attributes than the kernel has room for.
    const fieldBytes = state[StateWord.FieldBytes];
    if (tokenStart >= distance || fieldBytes <= Limit.KeptFields * Size.Field) return;
    this.droppedFields ??= [];
    this.droppedFields.push(views.fields.slice(0, fieldBytes >> 2));
    this.droppedFieldCount += fieldBytes / Size.Field;
    exports.dropFields();
  }

  /** The token that began before the window is over. */
  forget(): void {
    this.droppedText = this.joined = '';
    this.droppedFields = undefined;
    this.droppedFieldCount = 0;
  }

  /**
   * For the record of the tag that began before the window: appends its fields, dropped and not, to
   * a copy of the batch's, and points the record at them.
   */
  joinFields(words: Int32Array, at: number): Int32Array {
    const { state, fields } = this.kernel.views;
    const others = fields.subarray(0, state[StateWord.FirstField] >> 2);
    const own = fields.subarray(0, words[at + TokenWord.To] >> 2);
    const parts = [others, ...(this.droppedFields ?? []), own];
    const joined = new Int32Array(parts.reduce((sum, part) => sum + part.length, 0));
    let length = 0;
    for (const part of parts) {
      joined.set(part, length);
      length += part.length;
    }
    // The window has slid since the fields were dropped, and their tag's start with it.
    for (let field = others.length; field < length; field += FieldWord.Count) {
      const distance = joined[field + FieldWord.TagStart] - words[at + TokenWord.Start];
      for (let word = FieldWord.TagStart; word < FieldWord.Count; word++)
        joined[field + word] -= distance;
    }
    words[at + TokenWord.From] = others.length << 2;
    words[at + TokenWord.To] = length << 2;
    return joined;
  }
}
