// Strings and token objects from the records of an annotated batch.

import { DoctypePart, FieldWord, Flag, Head, Kind, TokenWord } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { NAMES } from '../kernel/names.js';
import { fieldsEnd, firstField, sourceOfValue } from '../kernel/records.js';
import type { Scanner } from '../kernel/scanner.js';
import { decodeLiteral, decodeName, decodeText, decodeValue } from './decode.js';
import type { Attribute, AttributeSpan, DoctypeToken, Token } from './types.js';

const NO_ATTRIBUTES: readonly Attribute[] = Object.freeze([]);

/** Needs no annotation. */
export function readTagName(scanner: Scanner, at: number): string {
  const head = scanner.tokens[at];
  const name = head >> Head.NameShift;
  if (name !== Name.Unknown) return NAMES[name];
  return decodeName(
    readSourceName(scanner, at, (head & Head.KindMask) === Kind.EndTag ? '</' : '<'),
  );
}

export function readTarget(scanner: Scanner, at: number): string {
  return readSourceName(scanner, at, '<?');
}

function readSourceName(scanner: Scanner, at: number, opener: string): string {
  const start = scanner.tokens[at + TokenWord.Start] + opener.length;
  scanner.loadText();
  return scanner.slice(start, start + scanner.tokens[at + TokenWord.NameLength]);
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

export function readText(scanner: Scanner, at: number): string {
  const head = scanner.tokens[at];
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

export function readFieldName(scanner: Scanner, field: number): string {
  const { fields } = scanner;
  const head = fields[field];
  const name = head >> Head.NameShift;
  if (name !== Name.Unknown) return NAMES[name];
  const source = scanner.slice(
    fields[field + FieldWord.NameStart],
    fields[field + FieldWord.NameEnd],
  );
  return (head & Flag.RoughName) === 0 ? source : decodeName(source);
}

export function readFieldValue(scanner: Scanner, field: number): string {
  const head = scanner.fields[field];
  const source = sourceOfValue(scanner, field);
  return (head & Flag.NeedsDecoding) === 0 ? source : decodeValue(source, head);
}

export function readAttributes(scanner: Scanner, at: number): readonly Attribute[] {
  const first = firstField(scanner, at);
  const end = fieldsEnd(scanner, at);
  if (first === end) return NO_ATTRIBUTES;
  const attributes = new Array<Attribute>((end - first) / FieldWord.Count);
  let flags = 0;
  for (let field = first, index = 0; field < end; field += FieldWord.Count) {
    flags |= scanner.fields[field];
    attributes[index++] = {
      name: readFieldName(scanner, field),
      value: readFieldValue(scanner, field),
    };
  }
  return (flags & Flag.MayRepeat) === 0 ? attributes : dropRepeats(attributes);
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
    const isQuoted =
      valueStart > fields[field + FieldWord.NameEnd] && (before === '"' || before === "'");
    spans.push({
      name: readFieldName(scanner, field),
      start: origin + fields[field + FieldWord.NameStart],
      end: origin + valueEnd + (isQuoted ? 1 : 0),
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
  scanner.loadText();
  const readPart = (part: DoctypePart): string | null => {
    const field = firstField(scanner, at) + part * FieldWord.Count;
    if (fields[field + FieldWord.ValueStart] === start) return null;
    return decodeLiteral(sourceOfValue(scanner, field), Flag.NeedsDecoding);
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
  switch (kind) {
    case Kind.Text: {
      const verbatim = (head & Flag.Verbatim) !== 0;
      return { type: 'text', data: readText(scanner, at), verbatim, start, end };
    }
    case Kind.EndTag:
      return { type: 'endTag', name: readTagName(scanner, at), start, end };
    case Kind.StartTag:
    case Kind.SelfClosingTag: {
      const type = kind === Kind.StartTag ? 'startTag' : 'selfClosingTag';
      return {
        type,
        name: readTagName(scanner, at),
        attrs: readAttributes(scanner, at),
        start,
        end,
      };
    }
    case Kind.Comment:
      return { type: 'comment', data: readData(scanner, at), start, end };
    case Kind.Doctype:
      return readDoctype(scanner, at);
    default: {
      const target = readTarget(scanner, at);
      return { type: 'processingInstruction', target, data: readData(scanner, at), start, end };
    }
  }
}
