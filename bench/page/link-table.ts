import type { Analysis } from './analyser.js';
import { byId, element } from './elements.js';
import { paginate } from './pager.js';

const PAGE_ROWS = 100;
const CELL_LENGTH = 300;

function cell(text: string): HTMLElement {
  return element('td', '', text.length > CELL_LENGTH ? `${text.slice(0, CELL_LENGTH)}…` : text);
}

export function showLinks({ links }: Analysis): void {
  paginate(byId('link-panel'), Math.ceil(links.length / PAGE_ROWS), (page) => {
    const rows = links
      .slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS)
      .map(({ label, href }) => element('tr', '', cell(label), cell(href)));
    byId('links').replaceChildren(...rows);
  });
}
