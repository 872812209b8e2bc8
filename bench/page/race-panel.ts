import { JOBS, type JobName } from '../jobs.js';
import { Chart } from './chart.js';
import { byId } from './elements.js';
import { type Entrant, entrantsOf, labelOf } from './entrants.js';
import { timeLane } from './lane.js';
import type { Reading } from './reader.js';
import { formatNumber } from './strings.js';
import { Latest, messageOf } from './tasks.js';
import { VIEWS } from './views.js';

const MILLISECONDS = 400;
const EVERY_JOB = 'all';
const RACED: JobName[] = [
  ...Object.values(VIEWS).map(({ job }) => job),
  'tree',
  'tokens',
  'cursor',
];

interface Lane {
  job: JobName;
  contender: Entrant;
  chart: Chart;
  index: number;
}

async function runLane(lane: Lane, { text, size }: Reading, signal: AbortSignal): Promise<void> {
  const { job, contender, chart, index } = lane;
  try {
    const task = { contender, job, pages: [text], milliseconds: MILLISECONDS };
    const { milliseconds, found } = await timeLane(task, signal);
    const finds = `${JOBS[job].finds}: ${formatNumber(found)}`;
    chart.showSpeed(index, size / milliseconds / 1000, finds);
  } catch (error) {
    if (!signal.aborted) chart.showFailure(index, messageOf(error));
  }
}

/** Races taglex against its peers on the input. */
export class RacePanel {
  readonly #choice = byId<HTMLSelectElement>('job');
  readonly #button = byId<HTMLButtonElement>('race');
  readonly #progress = byId<HTMLProgressElement>('progress');
  readonly #work = new Latest();
  /** The charts that have a result for this input. */
  readonly #results = new Map<JobName, Chart>();
  #reading: Reading | undefined;
  #isRunning = false;

  constructor() {
    const options = RACED.map((job) => new Option(JOBS[job].title, job));
    this.#choice.append(...options, new Option('Every job', EVERY_JOB));
    this.#choice.onchange = () => this.#reset();
    this.#button.onclick = () => (this.#isRunning ? this.#halt('Stopped') : this.#run());
  }

  show(reading: Reading | undefined): void {
    this.#reading = reading;
    this.#button.disabled = !reading?.size;
    this.#results.clear();
    this.#reset();
  }

  /** Chooses the job, unless that would end a race or undo the choice of every job. */
  suggest(job: JobName): void {
    if (this.#isRunning || this.#choice.value === EVERY_JOB) return;
    this.#choice.value = job;
    this.#reset();
  }

  get #jobs(): JobName[] {
    return RACED.filter((job) => [job, EVERY_JOB].includes(this.#choice.value));
  }

  /** Draws the chosen jobs before other results, and returns their lanes in the order of the race. */
  #reset(): Lane[] {
    this.#halt('');
    const jobs = this.#jobs;
    const others = [...this.#results].filter(([job]) => !jobs.includes(job));
    byId('charts').replaceChildren();
    const lanes = jobs.flatMap((job) => {
      const entrants = entrantsOf(job);
      const chart = this.#results.get(job) ?? new Chart(JOBS[job].title, entrants.map(labelOf));
      byId('charts').append(chart.element);
      return entrants.map((contender, index) => ({ job, contender, chart, index }));
    });
    byId('charts').append(...others.map(([, chart]) => chart.element));
    return lanes;
  }

  #halt(status: string): void {
    this.#work.restart();
    this.#showState(false, status, 0);
  }

  /** One button starts and stops, so that the keyboard's focus stays on it. */
  #showState(isRunning: boolean, status: string, progress: number): void {
    this.#isRunning = isRunning;
    this.#button.textContent = isRunning ? 'Stop' : 'Race';
    this.#progress.value = progress;
    byId('race-status').textContent = status;
  }

  async #run(): Promise<void> {
    const reading = this.#reading;
    if (reading === undefined) return;
    for (const job of this.#jobs) this.#results.delete(job);
    const lanes = this.#reset();
    const signal = this.#work.restart();
    for (const [turn, lane] of lanes.entries()) {
      const status = `Timing ${labelOf(lane.contender)}, ${turn + 1} of ${lanes.length}`;
      this.#showState(true, status, turn / lanes.length);
      await runLane(lane, reading, signal);
      if (signal.aborted) return;
      this.#results.set(lane.job, lane.chart);
    }
    this.#showState(false, 'Finished', 1);
  }
}
