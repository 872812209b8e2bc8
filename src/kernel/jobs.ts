// What a scanner is asked to report.

import { Head, Limit, Report, Want } from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';

export interface Job {
  readonly report: Report;
  /** A `Want` byte for each name. */
  readonly wants: Uint8Array;
  /** Each batch is cut down to an excerpt, which excerpt.ts reads. */
  readonly isExcerpt: boolean;
  /** A whole input may do without the tree rules: see assembly/structure/sure-events.ts. */
  readonly hasShortcut: boolean;
}

/** Stands for text and comments in a table of wants. */
export const NAMELESS: Name = Head.Nameless >> Head.NameShift;

/** `forAll` holds for every name, the unknown one and `NAMELESS` too. */
export function createWants(forAll: number, groups: [Want, Iterable<Name>][] = []): Uint8Array {
  const wants = new Uint8Array(Limit.Names).fill(forAll);
  for (const [want, names] of groups) for (const name of names) wants[name] |= want;
  return wants;
}

export function eventsJob(wants: Uint8Array): Job {
  return { report: Report.Events, wants, isExcerpt: false, hasShortcut: false };
}

export function excerptJob(wants: Uint8Array, hasShortcut = false): Job {
  return { report: Report.Events, wants, isExcerpt: true, hasShortcut };
}

export const TOKENS: Job = {
  report: Report.Tokens,
  wants: createWants(0),
  isExcerpt: false,
  hasShortcut: true,
};

/** `forText` says how texts are prepared. */
export function nodesJob(forText: number): Job {
  return { ...eventsJob(createWants(Want.Always, [[forText, [NAMELESS]]])), report: Report.Nodes };
}

export const NODES: Job = nodesJob(0);
