// Finding one's way in a batch. `at` is the place of a token, an event or a node, and `field` that of
// an attribute. A `head` says what a record is: only the functions here take one apart.

import { FieldWord, Flag, Head, Kind, Limit, TagFlag, TokenWord } from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import type { Batch } from './batch.js';

/** The steps from one record to the next, up to `batch.length`, and from one field to the next. */
export const enum Step {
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

/** For a text: whether it is verbatim, or the body of a `title` or a `textarea`. */
export function isRawText(head: number): boolean {
  return (head & (Flag.Verbatim | Flag.Rcdata)) !== 0;
}

/** For a text: whether it runs across a CDATA section or a `</>`. */
export function hasSections(head: number): boolean {
  return (head & Flag.Sections) !== 0;
}

/** For the start event of an element: the head of its end event, but for `Early` and `Late`. */
export function asEndTag(head: number): number {
  return (head & ~Head.KindMask) | Kind.EndTag;
}

/** For a comment or an instruction: whether a tree puts it after the body, or even the root. */
export function isAfterBody(head: number): boolean {
  return (head & (Flag.AfterBody | Flag.AfterRoot)) !== 0;
}

export function isAfterRoot(head: number): boolean {
  return (head & Flag.AfterRoot) !== 0;
}

/** For a text: true if it is known to be only whitespace, which takes a job with `Want.Words`. */
export function isKnownBlank(head: number): boolean {
  return (head & Flag.Blank) !== 0;
}

/** Offsets in the document. An implied tag has no length, and stands where it was implied. */
export function startAt(batch: Batch, at: number): number {
  return batch.origin + batch.words[at + TokenWord.Start];
}

export function endAt(batch: Batch, at: number): number {
  return batch.origin + batch.words[at + TokenWord.End];
}

/** For an event: a number that the start and the ends of one element share. */
export function elementNumberAt(batch: Batch, at: number): number {
  return batch.words[at + TokenWord.Node];
}

/** For the start event of an HTML formatting element: a low number that its copies will have too. */
export function slotAt(batch: Batch, at: number): number {
  return batch.words[at + TokenWord.Slot];
}

/** For an event: a number that changes at each start or end of an element with `Trait.BreaksText`. */
export function breaksAt(batch: Batch, at: number): number {
  return batch.words[at + TokenWord.Extent];
}

/** For a comment: where its data lies in the document. */
export function dataStartAt(batch: Batch, at: number): number {
  return startAt(batch, at) + batch.words[at + TokenWord.From];
}

export function dataEndAt(batch: Batch, at: number): number {
  return startAt(batch, at) + batch.words[at + TokenWord.To];
}

/** A table for `findEvent`. */
export function createFilter(passes: (kind: Kind, name: Name) => boolean): Uint8Array {
  const filter = new Uint8Array(Limit.Names * (Head.KindMask + 1));
  for (let index = 0; index < filter.length; index++) {
    filter[index] = Number(passes((index / Limit.Names) | 0, index % Limit.Names));
  }
  return filter;
}

/** Lets the start and end tags of these names pass a filter, or those of all. */
export function passTags(filter: Uint8Array, names: readonly Name[] | undefined): void {
  for (let kind = Kind.StartTag; kind <= Kind.EndTag; kind++) {
    if (names === undefined) filter.fill(1, kind * Limit.Names, (kind + 1) * Limit.Names);
    else for (const name of names) filter[kind * Limit.Names + name] = 1;
  }
}

/** The first event from `from` on that passes the filter or may be implied, or the batch's end. */
export function findEvent(batch: Batch, from: number, filter: Uint8Array): number {
  const { words, length } = batch;
  let at = from;
  for (; at < length; at += Step.Record) {
    const head = words[at];
    const index = (head & Head.KindMask) * Limit.Names + (head >> Head.NameShift);
    if ((filter[index] | (head & TagFlag.Implied)) !== 0) break;
  }
  return at;
}

export function firstField(batch: Batch, at: number): number {
  return batch.words[at + TokenWord.From] >> 2;
}

export function fieldsEnd(batch: Batch, at: number): number {
  return batch.words[at + TokenWord.To] >> 2;
}

/** Valid once the batch is annotated or an excerpt, as is what reads the name of a field. */
export function headOfField(batch: Batch, field: number): number {
  return batch.fields[field];
}

/** Whether an earlier attribute of the tag may have this one's name. */
export function mayRepeat(fieldHead: number): boolean {
  return (fieldHead & Flag.MayRepeat) !== 0;
}

/** The tag's first attribute of a known name, or -1. */
export function findField(batch: Batch, at: number, name: Name): number {
  const { fields } = batch;
  const end = fieldsEnd(batch, at);
  for (let field = firstField(batch, at); field < end; field += FieldWord.Count) {
    if (fields[field] >> Head.NameShift === name) return field;
  }
  return -1;
}

// Offsets in the document. A value lies inside its quotes, and without an `=` at the name's end.

export function nameStartOf(batch: Batch, field: number): number {
  return batch.origin + batch.fields[field + FieldWord.NameStart];
}

export function nameEndOf(batch: Batch, field: number): number {
  return batch.origin + batch.fields[field + FieldWord.NameEnd];
}

export function valueStartOf(batch: Batch, field: number): number {
  return batch.origin + batch.fields[field + FieldWord.ValueStart];
}

export function valueEndOf(batch: Batch, field: number): number {
  return batch.origin + batch.fields[field + FieldWord.ValueEnd];
}

/** The ASCII unit before a value that has an `=`: its quote, the `=` or whitespace. */
export function unitBeforeValue(batch: Batch, field: number): number {
  return batch.peekAscii(batch.fields[field + FieldWord.ValueStart] - 1);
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

/** Between two offsets in the document. */
export function sourceBetween(batch: Batch, start: number, end: number): string {
  return batch.slice(start - batch.origin, end - batch.origin);
}
