import type { Span } from 'taglex';
import { find } from './elements.js';
import { formatNumber, patternOf } from './strings.js';

/** A search box that steps through the matches in a text. */
export class Finder {
  readonly #query: HTMLInputElement;
  readonly #status: HTMLElement;
  readonly #onFind: (match: Span | undefined) => void;
  #text = '';
  #count = 0;
  /** Of the match on show. */
  #index: number | undefined;

  constructor(element: HTMLElement, onFind: (match: Span | undefined) => void) {
    this.#query = find(element, 'input');
    this.#status = find(element, 'output');
    this.#onFind = onFind;
    this.#query.oninput = () => {
      this.#index = undefined;
      this.#step(1);
    };
    this.#query.onkeydown = ({ key, shiftKey }) => {
      if (key === 'Enter') this.#step(shiftKey ? -1 : 1);
    };
    find(element, '.previous').onclick = () => this.#step(-1);
    find(element, '.next').onclick = () => this.#step(1);
  }

  setText(text: string): void {
    this.#text = text;
    this.#index = undefined;
    this.#status.textContent = '';
  }

  #step(direction: 1 | -1): void {
    if (this.#index === undefined) this.#count = this.#countMatches();
    if (this.#count === 0) {
      this.#status.textContent = this.#query.value === '' ? '' : 'Not found';
      this.#onFind(undefined);
      return;
    }
    const wanted = this.#index === undefined ? Math.min(direction, 0) : this.#index + direction;
    this.#index = (wanted + this.#count) % this.#count;
    this.#status.textContent = `${formatNumber(this.#index + 1)} of ${formatNumber(this.#count)}`;
    this.#onFind(this.#matchAt(this.#index));
  }

  #countMatches(): number {
    if (this.#query.value === '') return 0;
    const pattern = patternOf(this.#query.value);
    let count = 0;
    while (pattern.test(this.#text)) count++;
    return count;
  }

  /** Searches again, since a list of the matches could be many times the size of the text. */
  #matchAt(index: number): Span {
    const pattern = patternOf(this.#query.value);
    for (let passed = 0; passed <= index; passed++) pattern.test(this.#text);
    return { start: pattern.lastIndex - this.#query.value.length, end: pattern.lastIndex };
  }
}
