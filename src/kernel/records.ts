// Finding one's way in a batch. `at` is the index of a token's first word in `scanner.tokens`, and
// `field` that of a field's first word in `scanner.fields`.

import { FieldWord, Head, Kind, TokenWord } from '../../assembly/layout.js';
import type { Name } from '../../assembly/names.js';
import type { Scanner } from './scanner.js';

export function isStartTag(head: number): boolean {
  const kind = head & Head.KindMask;
  return kind === Kind.StartTag || kind === Kind.SelfClosingTag;
}

export function firstField(scanner: Scanner, at: number): number {
  return scanner.tokens[at + TokenWord.From] >> 2;
}

export function fieldsEnd(scanner: Scanner, at: number): number {
  return scanner.tokens[at + TokenWord.To] >> 2;
}

/** The tag's first attribute of a known name, or -1. */
export function findField(scanner: Scanner, at: number, name: Name): number {
  const { fields } = scanner;
  const end = fieldsEnd(scanner, at);
  for (let field = firstField(scanner, at); field < end; field += FieldWord.Count) {
    if (fields[field] >> Head.NameShift === name) return field;
  }
  return -1;
}

/** The batch's text must be loaded. */
export function sourceOfValue(scanner: Scanner, field: number): string {
  const { fields } = scanner;
  return scanner.slice(fields[field + FieldWord.ValueStart], fields[field + FieldWord.ValueEnd]);
}
