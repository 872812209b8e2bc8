import type { Analysis } from './analyser.js';
import { COLOURS } from './colours.js';
import { byId, element } from './elements.js';
import { paginate } from './pager.js';

const PAGE_LENGTH = 12_000;

function pageStart(text: string, page: number): number {
  const offset = Math.min(page * PAGE_LENGTH, text.length);
  const splitsPair = (text.codePointAt(offset - 1) ?? 0) > 0xffff;
  return splitsPair ? offset + 1 : offset;
}

function spansBetween(
  { text, starts, colours }: Analysis,
  from: number,
  to: number,
): HTMLElement[] {
  const spans = [];
  const first = starts.findLastIndex((start) => start <= from);
  for (let index = first; starts[index] < to; index++) {
    const piece = text.slice(Math.max(starts[index], from), Math.min(starts[index + 1] ?? to, to));
    if (piece !== '') spans.push(element('span', COLOURS[colours[index]], piece));
  }
  return spans;
}

export function showSource(analysis: Analysis): void {
  const { text } = analysis;
  paginate(byId('source-panel'), Math.ceil(text.length / PAGE_LENGTH), (page) => {
    const spans = spansBetween(analysis, pageStart(text, page), pageStart(text, page + 1));
    byId('source').replaceChildren(...spans);
  });
}
