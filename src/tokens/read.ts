// Strings and token objects from the records of an annotated batch.

import { DoctypePart, FieldWord, Flag, Head, Kind, TokenWord } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { NAMES } from '../kernel/names.js';
import { fieldsEnd, firstField, sourceOfValue } from '../kernel/records.js';
import type { Scanner } from '../kernel/scanner.js';
import { decodeLiteral, decodeName, decodeText, decodeValue } from '../text/decode.js';
import type { Attribute, AttributeSpan, DoctypeToken, Token } from './types.js';
import { unknownName } from './unknown-names.js';

const NO_ATTRIBUTES: readonly Attribute[] = Object.freeze([]);

// The functions for tags and text are kept short, with their rare cases apart, so that V8 has the
// budget to inline them all into one loop.

/** Needs no annotation. */
export function readTagName(scanner: Scanner, at: number, head: number): string {
  const name = head >> Head.NameShift;
  return name === Name.Unknown ? readUnknownName(scanner, at, head) : NAMES[name];
}

function readUnknownName(scanner: Scanner, at: number, head: number): string {
  const opener = (head & Head.KindMask) === Kind.EndTag ? '</' : '<';
  return unknownName(readSourceName(scanner, at, opener));
}

export function readTarget(scanner: Scanner, at: number): string {
  return readSourceName(scanner, at, '<?');
}

function readSourceName(scanner: Scanner, at: number, opener: string): string {
  const start = scanner.tokens[at + TokenWord.Start] + opener.length;
  return scanner.peek(start, start + scanner.tokens[at + TokenWord.NameLength]);
}

export function readSource(scanner: Scanner, at: number): string {
  return scanner.slice(scanner.tokens[at + TokenWord.Start], scanner.tokens[at + TokenWord.End]);
}

/** A text's copy if it has one, and else its source. */
export function readUndecoded(scanner: Scanner, at: number, head: number): string {
  const { tokens } = scanner;
  if ((head & Flag.Copied) === 0) return readSource(scanner, at);
  return scanner.sliceCopy(head, tokens[at + TokenWord.From], tokens[at + TokenWord.To]);
}

export function readText(scanner: Scanner, at: number, head: number): string {
  const isPlain = (head & (Flag.NeedsDecoding | Flag.Copied)) === 0;
  return isPlain ? readSource(scanner, at) : readDecodedText(scanner, at, head);
}

function readDecodedText(scanner: Scanner, at: number, head: number): string {
  const source = readUndecoded(scanner, at, head);
  return (head & Flag.NeedsDecoding) === 0 ? source : decodeText(source, head);
}

/** The data of a comment or an instruction. */
export function readData(scanner: Scanner, at: number): string {
  const { tokens } = scanner;
  const start = tokens[at + TokenWord.Start];
  const source = scanner.slice(
    start + tokens[at + TokenWord.From],
    start + tokens[at + TokenWord.To],
  );
  return decodeLiteral(source, tokens[at]);
}

export function readFieldName(scanner: Scanner, field: number, head: number): string {
  const name = head >> Head.NameShift;
  return name === Name.Unknown ? readUnknownFieldName(scanner, field, head) : NAMES[name];
}

function readUnknownFieldName(scanner: Scanner, field: number, head: number): string {
  const { fields } = scanner;
  const source = scanner.slice(
    fields[field + FieldWord.NameStart],
    fields[field + FieldWord.NameEnd],
  );
  return (head & Flag.RoughName) === 0 ? source : decodeName(source);
}

export function readFieldValue(scanner: Scanner, field: number, head: number): string {
  const source = sourceOfValue(scanner, field);
  return (head & Flag.NeedsDecoding) === 0 ? source : decodeValue(source, head);
}

function readAttributes(scanner: Scanner, first: number, end: number): readonly Attribute[] {
  // Without the `| 0`, V8 divides in floating point.
  const attributes = new Array<Attribute>(((end - first) / FieldWord.Count) | 0);
  let flags = 0;
  for (let field = first, index = 0; field < end; field += FieldWord.Count) {
    const head = scanner.fields[field];
    const name = readFieldName(scanner, field, head);
    const value = readFieldValue(scanner, field, head);
    attributes[index++] = { name, value };
    flags |= head;
  }
  return (flags & Flag.MayRepeat) === 0 ? attributes : dropRepeats(attributes);
}

/** `before` is the character before a value. Without an `=`, that is the last of the name. */
export function isQuoted(hasEquals: boolean, before: string): boolean {
  return hasEquals && (before === '"' || before === "'");
}

export function readAttributeSpans(scanner: Scanner, at: number): AttributeSpan[] {
  const { fields, origin } = scanner;
  const spans: AttributeSpan[] = [];
  for (
    let field = firstField(scanner, at);
    field < fieldsEnd(scanner, at);
    field += FieldWord.Count
  ) {
    const valueStart = fields[field + FieldWord.ValueStart];
    const valueEnd = fields[field + FieldWord.ValueEnd];
    const before = scanner.slice(valueStart - 1, valueStart);
    const hasEquals = valueStart > fields[field + FieldWord.NameEnd];
    spans.push({
      name: readFieldName(scanner, field, fields[field]),
      start: origin + fields[field + FieldWord.NameStart],
      end: origin + valueEnd + (isQuoted(hasEquals, before) ? 1 : 0),
      valueStart: origin + valueStart,
      valueEnd: origin + valueEnd,
    });
  }
  return dropRepeats(spans);
}

function dropRepeats<Named extends { name: string }>(all: Named[]): Named[] {
  const seen = new Set<string>();
  return all.filter(({ name }) => !seen.has(name) && seen.add(name));
}

/** Needs no annotation. */
export function readDoctype(scanner: Scanner, at: number): DoctypeToken {
  const { tokens, fields } = scanner;
  const start = tokens[at + TokenWord.Start];
  const readPart = (part: DoctypePart): string | null => {
    const field = firstField(scanner, at) + part * FieldWord.Count;
    const valueStart = fields[field + FieldWord.ValueStart];
    if (valueStart === start) return null;
    const source = scanner.peek(valueStart, fields[field + FieldWord.ValueEnd]);
    return decodeLiteral(source, Flag.NeedsDecoding);
  };
  const name = readPart(DoctypePart.Name);
  return {
    type: 'doctype',
    name: name === null ? null : decodeName(name),
    publicId: readPart(DoctypePart.PublicId),
    systemId: readPart(DoctypePart.SystemId),
    forceQuirks: (tokens[at] & Flag.ForceQuirks) !== 0,
    start: scanner.origin + start,
    end: scanner.origin + tokens[at + TokenWord.End],
  };
}

export function readToken(scanner: Scanner, at: number): Token {
  const { tokens, origin } = scanner;
  const head = tokens[at];
  const kind = head & Head.KindMask;
  const start = origin + tokens[at + TokenWord.Start];
  const end = origin + tokens[at + TokenWord.End];
  if (kind === Kind.Text) {
    const data = readText(scanner, at, head);
    return { type: 'text', data, verbatim: (head & Flag.Verbatim) !== 0, start, end };
  }
  if (kind > Kind.EndTag) return readRareToken(scanner, at, start, end);
  const name = readTagName(scanner, at, head);
  if (kind === Kind.EndTag) return { type: 'endTag', name, start, end };
  const first = firstField(scanner, at);
  const last = fieldsEnd(scanner, at);
  const attrs = first === last ? NO_ATTRIBUTES : readAttributes(scanner, first, last);
  return { type: kind === Kind.StartTag ? 'startTag' : 'selfClosingTag', name, attrs, start, end };
}

function readRareToken(scanner: Scanner, at: number, start: number, end: number): Token {
  const kind = scanner.tokens[at] & Head.KindMask;
  if (kind === Kind.Doctype) return readDoctype(scanner, at);
  const data = readData(scanner, at);
  if (kind === Kind.Comment) return { type: 'comment', data, start, end };
  return { type: 'processingInstruction', target: readTarget(scanner, at), data, start, end };
}
