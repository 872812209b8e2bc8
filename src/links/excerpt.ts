// Reading strings from an excerpt. None of them is a slice of the page, so none keeps it in memory.

import { FieldWord, Flag, Limit, type Want } from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import { findField, sourceOfValue } from '../kernel/records.js';
import type { Scanner } from '../kernel/scanner.js';
import { decodeValue } from '../text/decode.js';
import { readSource, readUndecoded } from '../tokens/read.js';

/** The table that `Scanner.excerpt` takes. */
export function createWants(groups: [Want, Iterable<Name>][]): Uint8Array {
  const wants = new Uint8Array(Limit.Names);
  for (const [want, names] of groups) for (const name of names) wants[name] |= want;
  return wants;
}

/** V8 must copy a joined string to slice it, and the slice then holds on to the copy alone. */
export function detach(slice: string): string {
  return ` ${slice}`.slice(1);
}

/** The source of a text, less the whitespace that its flags report at its ends. */
export function textSource(scanner: Scanner, at: number, head: number): string {
  if ((head & Flag.Copied) !== 0) return readUndecoded(scanner, at, head);
  scanner.loadText();
  return detach(readSource(scanner, at));
}

export function fieldValue(scanner: Scanner, field: number): string {
  const { fields } = scanner;
  const head = fields[field];
  let source: string;
  if ((head & Flag.Copied) !== 0) {
    const start = fields[field + FieldWord.Copy];
    const length = fields[field + FieldWord.ValueEnd] - fields[field + FieldWord.ValueStart];
    source = scanner.sliceCopy(head, start, start + length);
  } else {
    scanner.loadText();
    source = detach(sourceOfValue(scanner, field));
  }
  return (head & Flag.NeedsDecoding) === 0 ? source : decodeValue(source, head);
}

export function attributeValue(scanner: Scanner, at: number, name: Name): string | undefined {
  const field = findField(scanner, at, name);
  return field < 0 ? undefined : fieldValue(scanner, field);
}
