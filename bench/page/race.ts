import { JOBS } from '../jobs.js';
import { Chart } from './chart.js';
import { byId } from './elements.js';
import { runInFrame, runInWorker } from './tasks.js';

const MILLISECONDS = 400;

const ENTRANTS = {
  links: ['taglex', 'htmlparser2', 'parse5', 'dom-parser'],
  tree: ['taglex-tree', 'htmlparser2', 'parse5', 'dom-parser'],
  tokens: ['taglex', 'htmlparser2', 'parse5'],
  cursor: ['taglex', 'htmlparser2'],
};

function labelOf(contender) {
  return { 'taglex-tree': 'taglex', 'dom-parser': 'DOMParser' }[contender] ?? contender;
}

/** Draws charts without bars, and returns their lanes in the order of the race. */
export function clearRace() {
  byId('charts').replaceChildren();
  byId('progress').value = 0;
  byId('race-status').textContent = '';
  return Object.entries(ENTRANTS).flatMap(([job, contenders]) => {
    const chart = new Chart(JOBS[job].title, contenders.map(labelOf));
    byId('charts').append(chart.element);
    return contenders.map((contender, index) => ({ job, contender, chart, index }));
  });
}

function time(task, signal) {
  return task.contender === 'dom-parser'
    ? runInFrame('racer.html', task, signal)
    : runInWorker('racer.js', task, signal);
}

export async function race({ text, size }, signal) {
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
      chart.showFailure(index, error.message);
    }
    byId('progress').value = (turn + 1) / lanes.length;
  }
  byId('race-status').textContent = 'Finished';
}
