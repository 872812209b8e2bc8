import type { EditList } from './edit-list.js';

/** A position past all the input. */
export const END = Number.POSITIVE_INFINITY;

export type Locator = (offset: number) => number;

/** The part of a document that has not gone out yet. `Splicer` describes the methods. */
export interface Original {
  read(start: number, end: number): string;
  unitAt(position: number): number;
  locator(start: number): Locator;
  /** What is held up to `end`, with the edits made. */
  apply(edits: EditList, end: number): string | Uint8Array;
}
