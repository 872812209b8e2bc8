// What a run measures, and how its contenders are compared.

import { CONTENDERS, type ContenderName } from './contenders.js';
import type { Form, JobName } from './jobs.js';

export interface Cell {
  contender: ContenderName;
  job: JobName;
  input: string;
  form: Form;
  milliseconds: number;
}

export interface Measurement {
  /** Bytes of input for each microsecond (MB/s), or for each byte of memory. More is better. */
  score: number;
  found: number;
  /** The pages on which it threw. They count neither in its time nor in its size. */
  refusedPages: number;
}

export interface Row extends Measurement {
  contender: ContenderName;
}

/** The contenders of one job, on one input in one form. */
export interface Group {
  job: JobName;
  form: Form;
  rows: Row[];
}

/** Parsers differ a little on broken markup. Beyond this factor, one has done other work. */
const TOLERANCE = 1.25;

export function ownRow({ rows }: Group): Row | undefined {
  return rows.find(({ contender }) => CONTENDERS[contender].kind === 'taglex');
}

/** Whether it found far more or far less than taglex, or than the first peer in a run without. */
export function isFarOff(group: Group, { found }: Row): boolean {
  const expected = group.rows[0].found;
  return Math.max(found, expected) > TOLERANCE * Math.min(found, expected);
}

/** One that did the same work as taglex is preferred to one that is far off. */
export function bestJavaScriptPeer(group: Group): Row | undefined {
  const peers = group.rows
    .filter(({ contender }) => CONTENDERS[contender].kind === 'javascript')
    .sort((first, second) => second.score - first.score);
  return peers.find((peer) => !isFarOff(group, peer)) ?? peers[0];
}
