import type { Span } from 'taglex';
import { checkAddress } from './address.js';
import { byId, element, find, showProblem } from './elements.js';
import type { Extract, Request, Table } from './extractor.js';
import { Pager } from './pager.js';
import type { Content } from './reader.js';
import { RowFocus } from './row-focus.js';
import { headingRow, rowOf } from './rows.js';
import { formatCount, formatNumber } from './strings.js';
import { Latest, messageOf, runInWorker } from './tasks.js';
import { TextViewer } from './text-viewer.js';
import { VIEWS, type View, type ViewName } from './views.js';

interface Listeners {
  onChoose(view: View): void;
  onVisit(span: Span): void;
}

const NOTHING: Extract = { result: '', warnings: [] };

function countOf({ count, wholeCount }: Table, noun: string): string {
  if (wholeCount === undefined) return formatCount(count, noun);
  return `${formatNumber(count)} of ${formatCount(wholeCount, noun)}`;
}

/** The views of the input, one at a time. */
export class ResultsPanel {
  readonly #panel = byId('results');
  readonly #query = byId<HTMLInputElement>('query');
  readonly #main = byId<HTMLInputElement>('main');
  readonly #address = byId<HTMLInputElement>('address');
  readonly #body = find(this.#panel, 'tbody');
  readonly #rowFocus = new RowFocus(this.#body);
  readonly #viewer = new TextViewer(byId('text-result'), 'Result');
  readonly #pager = new Pager(byId('row-pager'), (part) => this.#update(part));
  readonly #queries = new Map<ViewName, string>();
  readonly #work = new Latest();
  readonly #listeners: Listeners;
  #view: ViewName = 'links';
  #content: Content | undefined;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
    byId('tabs').append(...(Object.keys(VIEWS) as ViewName[]).map((name) => this.#tabOf(name)));
    this.#address.oninput = () => this.#update();
    this.#main.onchange = () => this.#refresh();
    this.#query.oninput = () => {
      this.#queries.set(this.#view, this.#query.value);
      this.#update();
    };
    this.#choose(this.#view);
  }

  show(content: Content | undefined): void {
    this.#content = content;
    // A filter is for the rows of one input, while a selector is often tried on several.
    for (const name of this.#queries.keys()) if (name !== 'selector') this.#queries.delete(name);
    this.#refresh();
  }

  /** Radio buttons, for which the arrow keys already work. */
  #tabOf(name: ViewName): HTMLElement {
    const radio = Object.assign(element('input', ''), {
      type: 'radio',
      name: 'view',
      checked: name === this.#view,
      onchange: () => this.#choose(name),
    });
    return element('label', '', radio, VIEWS[name].title);
  }

  #choose(name: ViewName): void {
    const view = VIEWS[name];
    const { about, codeForMain, table } = view;
    this.#view = name;
    byId('about').textContent = about;
    byId('main-field').hidden = codeForMain === undefined;
    byId('text-result').hidden = table !== undefined;
    byId('table-result').hidden = table === undefined;
    byId('query-label').textContent = table?.queryLabel ?? '';
    find(this.#panel, 'thead').replaceChildren(headingRow(table?.headings ?? []));
    this.#draw(NOTHING, 0);
    this.#listeners.onChoose(view);
    this.#refresh();
  }

  #refresh(): void {
    const { code, codeForMain = code, table } = VIEWS[this.#view];
    byId('code').textContent = this.#main.checked ? codeForMain : code;
    this.#query.value = this.#queries.get(this.#view) ?? table?.firstQuery ?? '';
    this.#update();
  }

  async #update(part = 0): Promise<void> {
    const signal = this.#work.restart();
    this.#showBusy(true);
    const extract = await this.#extract(part, signal).catch((error) => ({
      ...NOTHING,
      warnings: [messageOf(error)],
    }));
    if (signal.aborted) return;
    this.#draw(extract, part);
    this.#showBusy(false);
  }

  /** Old rows stay until the new ones come, but their places may be those of another source. */
  #showBusy(isBusy: boolean): void {
    this.#panel.ariaBusy = String(isBusy);
    this.#body.inert = isBusy;
  }

  async #extract(part: number, signal: AbortSignal): Promise<Extract> {
    const baseUrl = checkAddress(this.#address);
    if (this.#content === undefined) return NOTHING;
    const { html, options } = this.#content;
    const request: Request = {
      html,
      options: { ...options, baseUrl },
      view: this.#view,
      query: this.#query.value,
      part,
      main: this.#main.checked,
    };
    return runInWorker('extractor.js', request, signal);
  }

  #draw({ result, warnings, queryProblem = '' }: Extract, part: number): void {
    const [text, table] = typeof result === 'string' ? [result] : ['', result];
    const noun = VIEWS[this.#view].table?.noun;
    const rows = table?.rows.map((row) => rowOf(row, this.#listeners.onVisit)) ?? [];
    byId('result-problem').textContent = warnings.join(' ');
    showProblem(this.#query, queryProblem);
    byId('row-count').textContent = table && noun ? countOf(table, noun) : '';
    this.#body.replaceChildren(...rows);
    this.#rowFocus.stopAt(rows[0]);
    byId('rows').scrollTo(0, 0);
    this.#pager.show(part, table?.partCount ?? 0);
    this.#viewer.show(text);
  }
}
