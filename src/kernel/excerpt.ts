// Reading strings from an excerpt. None of them is a slice of the page, so none keeps it in memory.

import { Flag, TokenWord } from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import { decodeText, decodeValue } from '../text/decode.js';
import type { Batch } from './batch.js';
import { asInTree, readCopiedValue, readUndecoded } from './read.js';
import { findField, sourceAt, sourceOfValue } from './records.js';

/** V8 must copy a joined string to slice it, and the slice then holds on to the copy alone. */
export function detach(slice: string): string {
  return ` ${slice}`.slice(1);
}

/** The data of a text. Under `Want.Words`, the whitespace at its ends may be missing. */
export function excerptText(batch: Batch, at: number, head: number): string {
  const source = excerptTextSource(batch, at, head);
  const isPlain = (head & (Flag.NeedsDecoding | Flag.OnlySpaces)) === 0;
  return isPlain ? source : asInTree(decodeText(source, head), head);
}

export function excerptTextSource(batch: Batch, at: number, head: number): string {
  if ((head & Flag.Copied) !== 0) return readUndecoded(batch, at, head);
  batch.loadText();
  return detach(sourceAt(batch, at));
}

// What the head of a text says under `Want.Words`.

export function lostSpaceBefore(head: number): boolean {
  return (head & Flag.SpaceBefore) !== 0;
}

export function lostSpaceAfter(head: number): boolean {
  return (head & Flag.SpaceAfter) !== 0;
}

/** Its only whitespace is single spaces between words. */
export function isTidy(head: number): boolean {
  return (head & (Flag.NeedsDecoding | Flag.LooseSpaces)) === 0;
}

/** The attribute's name must have `Want.Value`. */
export function excerptValue(batch: Batch, field: number): string {
  return decodeField(batch, field, excerptValueSource(batch, field));
}

export function excerptValueSource(batch: Batch, field: number): string {
  const head = batch.fields[field];
  if ((head & Flag.Copied) !== 0) return readCopiedValue(batch, field, head);
  batch.loadText();
  return detach(sourceOfValue(batch, field));
}

/** `source` is that of the field's value. */
export function decodeField(batch: Batch, field: number, source: string): string {
  const head = batch.fields[field];
  return (head & Flag.NeedsDecoding) === 0 ? source : decodeValue(source, head);
}

export function excerptAttribute(batch: Batch, at: number, name: Name): string | undefined {
  const field = findField(batch, at, name);
  return field < 0 ? undefined : excerptValue(batch, field);
}

/** At most how many units the strings of the excerpt can keep in memory. */
export function excerptSize(batch: Batch): number {
  return batch.copiedUnits + Math.max(-batch.words[TokenWord.Start], 0);
}
