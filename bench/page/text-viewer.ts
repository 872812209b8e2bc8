import { createLocator, type Span } from 'taglex';
import { COLOURS } from './colours.js';
import { appendTemplate, element, find } from './elements.js';
import { Finder } from './finder.js';
import { Pager } from './pager.js';
import { wholeCharacterAt } from './strings.js';

const PART_LENGTH = 12_000;

/** Shows a text of any length, one part at a time, with a search and a jump to a line. */
export class TextViewer {
  readonly #screen: HTMLElement;
  readonly #line: HTMLInputElement;
  readonly #pager: Pager;
  readonly #finder: Finder;
  #text = '';
  #colours: Uint8Array | undefined;
  #locate = createLocator('');
  #part = 0;
  #marked: Span | undefined;

  constructor(parent: HTMLElement, label: string) {
    appendTemplate(parent, 'viewer-template');
    this.#screen = find(parent, 'pre');
    this.#screen.ariaLabel = label;
    this.#line = find(parent, '.line input');
    this.#line.onchange = () => this.#markLine(Math.trunc(Number(this.#line.value)));
    this.#pager = new Pager(find(parent, '.pager'), (part) => this.#showPart(part));
    this.#finder = new Finder(find(parent, '.finder'), (match) => this.#mark(match));
  }

  /** `colours` holds an index into `COLOURS` for each code unit. */
  show(text: string, colours?: Uint8Array): void {
    this.#text = text;
    this.#colours = colours;
    this.#locate = createLocator(text);
    this.#marked = undefined;
    this.#finder.setText(text);
    this.#showPart(0);
  }

  /** Marks `span`, and takes the visitor there. */
  visit(span: Span): void {
    this.#mark(span);
    this.#screen.focus({ preventScroll: true });
    this.#screen.scrollIntoView({ block: 'nearest' });
  }

  #mark(span: Span | undefined): void {
    this.#marked = span;
    if (span === undefined) {
      this.#showPart(this.#part);
      return;
    }
    this.#showPart(Math.min(Math.floor(span.start / PART_LENGTH), this.#partCount - 1));
    this.#line.valueAsNumber = this.#locate(span.start).line;
    const { offsetTop } = find(this.#screen, 'mark');
    this.#screen.scrollTo(0, offsetTop - this.#screen.clientHeight / 3);
  }

  #markLine(wanted: number): void {
    const line = Math.max(Math.min(wanted, this.#locate(this.#text.length).line), 1);
    this.#mark({ start: this.#startOfLine(line), end: this.#startOfLine(line + 1) });
  }

  #startOfLine(line: number): number {
    let low = 0;
    let high = this.#text.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#locate(middle).line < line) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  get #partCount(): number {
    return Math.max(Math.ceil(this.#text.length / PART_LENGTH), 1);
  }

  #showPart(part: number): void {
    const from = wholeCharacterAt(this.#text, part * PART_LENGTH);
    const to = wholeCharacterAt(this.#text, (part + 1) * PART_LENGTH);
    this.#part = part;
    this.#pager.show(part, this.#partCount);
    this.#line.valueAsNumber = this.#locate(from).line;
    this.#screen.replaceChildren(this.#markedRuns(from, to));
    this.#screen.scrollTo(0, 0);
  }

  #markedRuns(from: number, to: number): Node {
    const marked = this.#marked;
    if (marked === undefined || marked.end < from || marked.start > to) return this.#runs(from, to);
    const start = Math.max(marked.start, from);
    const end = Math.min(marked.end, to);
    const runs = this.#runs(from, start);
    runs.append(element('mark', '', this.#runs(start, end)), this.#runs(end, to));
    return runs;
  }

  #runs(from: number, to: number): DocumentFragment {
    const runs = new DocumentFragment();
    const colours = this.#colours;
    for (let start = from, end = from; start < to; start = end) {
      while (end < to && colours?.[end] === colours?.[start]) end++;
      const colour = colours === undefined ? 'text' : COLOURS[colours[start]];
      runs.append(element('span', colour, this.#text.slice(start, end)));
    }
    return runs;
  }
}
