// Times one entrant, away from the page's thread and for a limited time.

import { needsWindow } from './entrants.js';
import { runInFrame, runInWorker } from './tasks.js';
import type { Task, Timing } from './time-job.js';

/** Some peers take minutes on deep nesting, and a frame that crashes never answers. */
const LIMIT_SECONDS = 30;

/** Firefox gives a frame its own thread only if it is from another site, as this name is. */
function frameAddress(): string {
  const address = new URL('racer.html', location.href);
  address.hostname = address.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
  return address.href;
}

export async function timeLane(task: Task, stop: AbortSignal): Promise<Timing> {
  const limit = new AbortController();
  const giveUp = () => limit.abort(new Error(`It took more than ${LIMIT_SECONDS} seconds.`));
  const timer = setTimeout(giveUp, 1000 * LIMIT_SECONDS);
  const signal = AbortSignal.any([stop, limit.signal]);
  try {
    return await (needsWindow(task.contender)
      ? runInFrame<Timing>(frameAddress(), task, signal)
      : runInWorker<Timing>('racer.js', task, signal));
  } finally {
    clearTimeout(timer);
  }
}
