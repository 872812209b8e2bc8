import { appendTemplate, find } from './elements.js';
import { formatNumber } from './strings.js';

/** Chooses one part of something long, since laying out megabytes would block the thread. */
export class Pager {
  readonly #element: HTMLElement;
  readonly #number: HTMLInputElement;
  readonly #previous: HTMLElement;
  readonly #next: HTMLElement;
  #part = 0;
  #partCount = 0;

  constructor(element: HTMLElement, onChoose: (part: number) => void) {
    appendTemplate(element, 'pager-template');
    this.#element = element;
    this.#number = find(element, 'input');
    this.#previous = find(element, '.previous');
    this.#next = find(element, '.next');
    const choose = (wanted: number): void => {
      const part = Math.max(Math.min(wanted, this.#partCount - 1), 0);
      const isOther = part !== this.#part;
      this.show(part, this.#partCount);
      if (isOther) onChoose(part);
    };
    this.#previous.onclick = () => choose(this.#part - 1);
    this.#next.onclick = () => choose(this.#part + 1);
    this.#number.onchange = () => choose(Math.trunc(Number(this.#number.value)) - 1);
  }

  show(part: number, partCount: number): void {
    this.#part = part;
    this.#partCount = partCount;
    this.#element.hidden = partCount <= 1;
    Object.assign(this.#number, { max: partCount, value: part + 1 });
    find(this.#element, 'span').textContent = `of ${formatNumber(partCount)}`;
    // A button that is `disabled` would drop the keyboard's focus.
    this.#previous.ariaDisabled = String(part === 0);
    this.#next.ariaDisabled = String(part === partCount - 1);
  }
}
