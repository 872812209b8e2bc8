import { find } from './elements.js';

const MOVES: Record<string, ((row: Element) => Element | null | undefined) | undefined> = {
  ArrowUp: (row) => row.previousElementSibling,
  ArrowDown: (row) => row.nextElementSibling,
  Home: (row) => row.parentElement?.firstElementChild,
  End: (row) => row.parentElement?.lastElementChild,
};

function rowAround({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('tr') : null;
}

/** The rows of a table, of which Tab stops at one. The arrow keys reach the others. */
export class RowFocus {
  readonly #body: HTMLElement;

  constructor(body: HTMLElement) {
    this.#body = body;
    body.addEventListener('focusin', (event) => this.stopAt(rowAround(event)));
    body.onkeydown = (event) => {
      const row = rowAround(event);
      const next = row && MOVES[event.key]?.(row);
      if (!next) return;
      event.preventDefault();
      find(next, 'button').focus();
    };
  }

  stopAt(row: Element | null | undefined): void {
    for (const button of this.#body.querySelectorAll('button'))
      button.tabIndex = row?.contains(button) ? 0 : -1;
  }
}
