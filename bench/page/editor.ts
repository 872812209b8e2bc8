import { byId } from './elements.js';

/** A textarea lays out all of its text, so longer input stays out of it. */
const EDITABLE_LENGTH = 50_000;
const INVITATION = 'Type or paste HTML here, or drop a file anywhere.';
const EXCUSE = 'This input is too long to edit here. It is shown below. Clear it to type or paste.';

/** The box for typing. While the input is too long for it, it is locked, so that no key loses that. */
export class Editor {
  readonly #box = byId<HTMLTextAreaElement>('editor');

  constructor(onEdit: (text: string) => void) {
    const box = this.#box;
    box.oninput = () => onEdit(box.value);
    box.onpaste = (event) => {
      if (box.readOnly) return;
      const pasted = event.clipboardData?.getData('text/plain') ?? '';
      const { value, selectionStart, selectionEnd } = box;
      const text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
      if (text.length <= EDITABLE_LENGTH) return;
      event.preventDefault();
      this.show(text);
      onEdit(text);
    };
  }

  show(text: string): void {
    const isLocked = text.length > EDITABLE_LENGTH;
    this.#box.value = isLocked ? '' : text;
    this.#box.readOnly = isLocked;
    this.#box.placeholder = isLocked ? EXCUSE : INVITATION;
  }

  /** After a failure. What was typed stays, and a lock that guards nothing goes. */
  unlock(): void {
    if (this.#box.readOnly) this.show('');
  }

  focus(): void {
    this.#box.focus();
  }
}
