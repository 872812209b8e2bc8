import { element } from './elements.js';

const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

interface Lane {
  label: HTMLElement;
  note: HTMLElement;
  bar: HTMLElement;
  figure: HTMLElement;
  speed: number;
}

/** One job's bars, all on the scale of the fastest. The first label is taglex. */
export class Chart {
  readonly element: HTMLElement;
  readonly #lanes: Lane[];

  constructor(title: string, labels: string[]) {
    this.#lanes = labels.map((label) => ({
      label: element('span', 'label', label),
      note: element('small', 'note'),
      bar: element('div', 'bar'),
      figure: element('span', 'figure', '–'),
      speed: 0,
    }));
    const rows = this.#lanes.map(({ label, note, bar, figure }) =>
      element('div', 'lane', label, note, element('div', 'track', bar), figure),
    );
    this.element = element('figure', 'chart', element('figcaption', '', title), ...rows);
  }

  showSpeed(index: number, speed: number, note: string): void {
    this.#lanes[index].note.textContent = note;
    this.#lanes[index].speed = speed;
    const ownSpeed = this.#lanes[0].speed;
    const ratio = index > 0 && ownSpeed > 0 ? describeRatio(speed / ownSpeed) : '';
    this.#lanes[index].figure.replaceChildren(
      `${THREE_DIGITS.format(speed)} MB/s`,
      element('small', '', ratio),
    );
    const fastest = Math.max(...this.#lanes.map((lane) => lane.speed));
    for (const lane of this.#lanes) lane.bar.style.width = `${(100 * lane.speed) / fastest}%`;
  }

  showFailure(index: number, message: string): void {
    this.#lanes[index].figure.textContent = 'no result';
    this.#lanes[index].note.textContent = message;
  }
}

function describeRatio(ratio: number): string {
  return ratio < 1 ? `${(1 / ratio).toFixed(1)}× slower` : `${ratio.toFixed(1)}× faster`;
}
