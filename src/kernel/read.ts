// Strings from the records of an annotated batch.
//
// The functions for tags and text are kept short, with their rare cases apart, so that V8 has the
// budget to inline them all into one loop.

import {
  Copy,
  DoctypePart,
  FieldWord,
  Flag,
  Head,
  Kind,
  TagFlag,
  TokenWord,
} from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { decodeLiteral, decodeName, decodeText, decodeValue } from '../text/decode.js';
import { replaceInSlices } from '../text/slices.js';
import { StringSet } from '../text/string-map.js';
import type { Batch } from './batch.js';
import { NAMES } from './names.js';
import {
  fieldsEnd,
  findField,
  firstField,
  sourceAt,
  sourceOfName,
  sourceOfValue,
} from './records.js';
import { unknownName } from './unknown-names.js';

export interface Attribute {
  name: string;
  value: string;
}

export interface Doctype {
  name: string | null;
  publicId: string | null;
  systemId: string | null;
  forceQuirks: boolean;
}

const TAG_NAME = /(?<=<)[^\t\n\f\r />]*/;
const NO_ATTRIBUTES: readonly Attribute[] = Object.freeze([]);

/** In lower case. It needs no annotation. The end event of an unknown name does not have it. */
export function readTagName(batch: Batch, at: number, head: number): string {
  const name = head >> Head.NameShift;
  return name === Name.Unknown ? readUnknownName(batch, at, head) : NAMES[name];
}

function readUnknownName(batch: Batch, at: number, head: number): string {
  const opener = (head & Head.KindMask) === Kind.EndTag ? '</' : '<';
  const source = readSourceName(batch, at, opener);
  return (head & TagFlag.Xml) === 0 ? unknownName(source) : source;
}

/** Of a start tag that is in the source, with its capitals and any prefix. */
export function readWrittenName(batch: Batch, at: number): string {
  return TAG_NAME.exec(sourceAt(batch, at))?.[0] ?? '';
}

export function readTarget(batch: Batch, at: number): string {
  return readSourceName(batch, at, '<?');
}

function readSourceName(batch: Batch, at: number, opener: string): string {
  const start = batch.words[at + TokenWord.Start] + opener.length;
  return batch.peek(start, start + batch.words[at + TokenWord.NameLength]);
}

/** A text's copy if it has one, and else its source. */
export function readUndecoded(batch: Batch, at: number, head: number): string {
  const { words } = batch;
  if ((head & Flag.Copied) === 0) return sourceAt(batch, at);
  return batch.sliceCopy(head, words[at + TokenWord.From], words[at + TokenWord.To]);
}

/** The data of a text token. */
export function readText(batch: Batch, at: number, head: number): string {
  const isPlain = (head & (Flag.NeedsDecoding | Flag.Copied)) === 0;
  return isPlain ? sourceAt(batch, at) : readDecodedText(batch, at, head);
}

function readDecodedText(batch: Batch, at: number, head: number): string {
  const source = readUndecoded(batch, at, head);
  return (head & Flag.NeedsDecoding) === 0 ? source : decodeText(source, head);
}

/** The data of a text event or a text node. */
export function readTreeText(batch: Batch, at: number, head: number): string {
  const isPlain = (head & (Flag.NeedsDecoding | Flag.Copied | Flag.OnlySpaces)) === 0;
  return isPlain ? sourceAt(batch, at) : asInTree(readDecodedText(batch, at, head), head);
}

/** What the tree keeps of a decoded text. */
export function asInTree(text: string, head: number): string {
  if ((head & Flag.OnlySpaces) !== 0) return replaceInSlices(text, /[^\t\n\f\r ]+/g, '');
  if ((head & Flag.Null) === 0) return text;
  return replaceInSlices(text, /\0/g, (head & Flag.InForeign) === 0 ? '' : '\uFFFD');
}

/** The data of a comment or an instruction. */
export function readData(batch: Batch, at: number): string {
  const { words } = batch;
  const start = words[at + TokenWord.Start];
  const source = batch.slice(start + words[at + TokenWord.From], start + words[at + TokenWord.To]);
  return decodeLiteral(source, words[at]);
}

/** All of an instruction or a doctype that lies between `<` and `>`. */
export function readBetweenBrackets(batch: Batch, at: number): string {
  const source = sourceAt(batch, at);
  return decodeLiteral(source.slice(1, source.endsWith('>') ? -1 : undefined), batch.words[at]);
}

/** In lower case. */
export function readFieldName(batch: Batch, field: number, head: number): string {
  const name = head >> Head.NameShift;
  return name === Name.Unknown ? readUnknownFieldName(batch, field, head) : NAMES[name];
}

function readUnknownFieldName(batch: Batch, field: number, head: number): string {
  const source = sourceOfName(batch, field);
  return (head & Flag.RoughName) === 0 ? source : decodeName(source);
}

export function readFieldValue(batch: Batch, field: number, head: number): string {
  const isPlain = (head & (Flag.NeedsDecoding | Flag.Copied)) === 0;
  return isPlain ? sourceOfValue(batch, field) : readDecodedValue(batch, field, head);
}

function readDecodedValue(batch: Batch, field: number, head: number): string {
  if ((head & Flag.Copied) !== 0) return readCopiedValue(batch, field, head);
  return decodeValue(sourceOfValue(batch, field), head);
}

export function readCopiedValue(batch: Batch, field: number, head: number): string {
  const copy = batch.fields[field + FieldWord.Copy];
  return batch.sliceCopy(head, copy & Copy.StartMask, copy >> Copy.EndShift);
}

/** The value of the tag's attribute of a known name. */
export function readAttribute(batch: Batch, at: number, name: Name): string | undefined {
  const field = findField(batch, at, name);
  return field < 0 ? undefined : readFieldValue(batch, field, batch.fields[field]);
}

/** The tag's first attribute of a name that no list has, given in lower case, or -1. */
export function findUnknownField(batch: Batch, at: number, name: string): number {
  const { fields } = batch;
  const end = fieldsEnd(batch, at);
  for (let field = firstField(batch, at); field < end; field += FieldWord.Count) {
    if (fields[field] >> Head.NameShift !== Name.Unknown) continue;
    const length = fields[field + FieldWord.NameEnd] - fields[field + FieldWord.NameStart];
    if (length === name.length && readFieldName(batch, field, fields[field]) === name) return field;
  }
  return -1;
}

/** Of two with one name, the first. */
export function readAttributes(batch: Batch, at: number): readonly Attribute[] {
  const first = firstField(batch, at);
  const end = fieldsEnd(batch, at);
  return first === end ? NO_ATTRIBUTES : readFields(batch, first, end);
}

function readFields(batch: Batch, first: number, end: number): Attribute[] {
  // Without the `| 0`, V8 divides in floating point.
  const attributes = new Array<Attribute>(((end - first) / FieldWord.Count) | 0);
  let flags = 0;
  for (let field = first, index = 0; field < end; field += FieldWord.Count) {
    const head = batch.fields[field];
    const name = readFieldName(batch, field, head);
    const value = readFieldValue(batch, field, head);
    attributes[index++] = { name, value };
    flags |= head;
  }
  return (flags & Flag.MayRepeat) === 0 ? attributes : dropRepeats(attributes);
}

export function dropRepeats<Named extends { name: string }>(all: Named[]): Named[] {
  const seen = new StringSet();
  return all.filter(({ name }) => seen.add(name));
}

/** Needs no annotation. */
export function readDoctype(batch: Batch, at: number): Doctype {
  const { words, fields } = batch;
  const readPart = (part: DoctypePart): string | null => {
    const field = firstField(batch, at) + part * FieldWord.Count;
    const valueStart = fields[field + FieldWord.ValueStart];
    if (valueStart === words[at + TokenWord.Start]) return null;
    const source = batch.peek(valueStart, fields[field + FieldWord.ValueEnd]);
    return decodeLiteral(source, Flag.NeedsDecoding);
  };
  const name = readPart(DoctypePart.Name);
  return {
    name: name === null ? null : decodeName(name),
    publicId: readPart(DoctypePart.PublicId),
    systemId: readPart(DoctypePart.SystemId),
    forceQuirks: (words[at] & Flag.ForceQuirks) !== 0,
  };
}
