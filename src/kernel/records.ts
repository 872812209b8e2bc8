// Finding one's way in a batch. `at` is the place of a token, an event or a node, and `field` that of
// an attribute. A `head` says what a record is: only the functions here take one apart.

import { FieldWord, Flag, Head, TagFlag, TokenWord } from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import { Kind, type Namespace } from '../../assembly/terms.js';
import type { Batch } from './batch.js';

/** The steps from one record to the next, up to `batch.length`, and from one field to the next. */
export const enum Stride {
  Record = TokenWord.Count,
  Field = FieldWord.Count,
}

export function headAt(batch: Batch, at: number): number {
  return batch.words[at];
}

export function kindOf(head: number): Kind {
  return head & Head.KindMask;
}

/** For a text or a comment it is `NAMELESS`. */
export function nameOf(head: number): Name {
  return head >> Head.NameShift;
}

/** Self-closing or not. */
export function isStartTag(head: number): boolean {
  return (head & (Head.KindMask & ~1)) === Kind.StartTag;
}

/** For the event or the node of an element: whether it has any of the flags. */
export function hasFlag(head: number, flags: TagFlag): boolean {
  return (head & flags) !== 0;
}

/** For a text: whether it is the body of a script or another raw-text element. */
export function isVerbatim(head: number): boolean {
  return (head & Flag.Verbatim) !== 0;
}

/** For the event or the node of an element. */
export function namespaceOf(head: number): Namespace {
  return ((head & TagFlag.Foreign) / TagFlag.Svg) | 0;
}

/** What a job of prose has found a text to be. */
export const enum Blank {
  Unknown = 0,
  Space = Flag.Blank,
  WithLineEnd = Flag.Blank | Flag.LooseSpaces,
}

export function blankOf(head: number): Blank {
  return head & Blank.WithLineEnd;
}

/** Offsets in the document. An implied tag has no length, and stands where it was implied. */
export function startAt(batch: Batch, at: number): number {
  return batch.origin + batch.words[at + TokenWord.Start];
}

export function endAt(batch: Batch, at: number): number {
  return batch.origin + batch.words[at + TokenWord.End];
}

export function firstField(batch: Batch, at: number): number {
  return batch.words[at + TokenWord.From] >> 2;
}

export function fieldsEnd(batch: Batch, at: number): number {
  return batch.words[at + TokenWord.To] >> 2;
}

// For these the batch's text must be loaded.

export function sourceOfName(batch: Batch, field: number): string {
  const { fields } = batch;
  return batch.slice(fields[field + FieldWord.NameStart], fields[field + FieldWord.NameEnd]);
}

export function sourceOfValue(batch: Batch, field: number): string {
  const { fields } = batch;
  return batch.slice(fields[field + FieldWord.ValueStart], fields[field + FieldWord.ValueEnd]);
}

export function sourceAt(batch: Batch, at: number): string {
  return batch.slice(batch.words[at + TokenWord.Start], batch.words[at + TokenWord.End]);
}
