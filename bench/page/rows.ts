import type { Span } from 'taglex';
import { button, element } from './elements.js';
import type { Row } from './extractor.js';
import { formatNumber, wholeCharacterAt } from './strings.js';

const CELL_LENGTH = 300;
/** A `data:` URL can hold megabytes, which would block the thread if they came at once. */
const STEP_LENGTH = 50_000;

function showCell(cell: HTMLElement, text: string, length: number): void {
  const cut = wholeCharacterAt(text, length);
  cell.replaceChildren(text.slice(0, cut));
  if (cut === text.length) return;
  const showMore = (): void => {
    showCell(cell, text, cut + STEP_LENGTH);
    cell.tabIndex = -1;
    cell.focus({ preventScroll: true });
  };
  cell.append(button('quiet more', `… ${formatNumber(text.length - cut)} more`, showMore));
}

function cellOf(text: string): HTMLElement {
  const cell = element('td', '');
  showCell(cell, text, CELL_LENGTH);
  return cell;
}

export function headingRow(headings: string[]): HTMLElement {
  return element('tr', '', ...['Line', ...headings].map((heading) => element('th', '', heading)));
}

export function rowOf(row: Row, onVisit: (span: Span) => void): HTMLElement {
  const line = formatNumber(row.line);
  const place = button('quiet place', line, () => onVisit(row));
  place.ariaLabel = place.title = `Show line ${line} of the source`;
  return element('tr', '', element('td', '', place), ...row.cells.map(cellOf));
}
