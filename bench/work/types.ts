import type { JobName } from '../jobs.js';

export type Html = string | Uint8Array;

/** A text or a rewritten page, whole or in the chunks of a stream. */
export type Output = Html | Uint8Array[];

/**
 * A count of what was found, or something to count it from once the clock has stopped: the output
 * itself, or a function that holds a parsed page.
 */
export type Result = number | Output | (() => number);

export type Work = (html: Html) => Result | Promise<Result>;

export type Jobs = Partial<Record<JobName, Work>>;
