// Counts what a contender found, outside the timing.

import type { Job } from '../jobs.js';
import type { Output, Result } from './types.js';
import { EDIT_MARK } from './use.js';

const SPACE = 0x20;

/** The mark is ASCII, so the page's encoding does not matter. */
function asLatin1(output: Output): string {
  if (typeof output === 'string') return output;
  return Buffer.concat(Array.isArray(output) ? output : [output]).toString('latin1');
}

function countEdits(text: string): number {
  let count = 0;
  for (let at = text.indexOf(EDIT_MARK); at >= 0; at = text.indexOf(EDIT_MARK, at + 1)) count++;
  return count;
}

/** Whitespace is left out, since each converter lays text out in its own way. */
function countCharacters(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) > SPACE) count++;
  return count;
}

export function tally(job: Job, result: Result): number {
  if (typeof result === 'number') return result;
  if (typeof result === 'function') return result();
  return (job.finds === 'edits' ? countEdits : countCharacters)(asLatin1(result));
}
