import { JOBS, type JobName } from '../jobs.js';
import type { Analysis } from './analyser.js';
import { Chart } from './chart.js';
import { byId } from './elements.js';
import { messageOf, runInFrame, runInWorker } from './tasks.js';
import type { Entrant, Task, Timing } from './time-job.js';

const MILLISECONDS = 400;

const ENTRANTS: [JobName, Entrant[]][] = [
  ['links', ['taglex', 'htmlparser2', 'parse5', 'dom-parser']],
  ['tree', ['taglex-tree', 'htmlparser2', 'parse5', 'dom-parser']],
  ['tokens', ['taglex', 'htmlparser2', 'parse5']],
  ['cursor', ['taglex', 'htmlparser2']],
];
const LABELS: Partial<Record<Entrant, string>> = {
  'taglex-tree': 'taglex',
  'dom-parser': 'DOMParser',
};

interface Lane {
  job: JobName;
  contender: Entrant;
  chart: Chart;
  index: number;
}

function labelOf(contender: Entrant): string {
  return LABELS[contender] ?? contender;
}

/** Draws charts without bars, and returns their lanes in the order of the race. */
export function clearRace(): Lane[] {
  byId('charts').replaceChildren();
  byId<HTMLProgressElement>('progress').value = 0;
  byId('race-status').textContent = '';
  return ENTRANTS.flatMap(([job, contenders]) => {
    const chart = new Chart(JOBS[job].title, contenders.map(labelOf));
    byId('charts').append(chart.element);
    return contenders.map((contender, index) => ({ job, contender, chart, index }));
  });
}

function time(task: Task, signal: AbortSignal): Promise<Timing> {
  return task.contender === 'dom-parser'
    ? runInFrame('racer.html', task, signal)
    : runInWorker('racer.js', task, signal);
}

export async function race({ text, size }: Analysis, signal: AbortSignal): Promise<void> {
  const lanes = clearRace();
  for (const [turn, { job, contender, chart, index }] of lanes.entries()) {
    byId('race-status').textContent =
      `Timing ${labelOf(contender)}, ${turn + 1} of ${lanes.length}`;
    try {
      const task = { contender, job, pages: [text], milliseconds: MILLISECONDS };
      const { milliseconds } = await time(task, signal);
      chart.showSpeed(index, size / milliseconds / 1000);
    } catch (error) {
      if (signal.aborted) return;
      chart.showFailure(index, messageOf(error));
    }
    byId<HTMLProgressElement>('progress').value = (turn + 1) / lanes.length;
  }
  byId('race-status').textContent = 'Finished';
}
