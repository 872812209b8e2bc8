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
  TagFlag,
  TokenWord,
} from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import { decodeName } from '../text/names.js';
import { StringSet } from '../text/string-map.js';
import type { Attribute } from './attributes.js';
import type { Batch } from './batch.js';
import { asInTree, decodeLiteral, decodeText, decodeValue } from './decode.js';
import type { Doctype } from './document-mode.js';
import { NAMES } from './names.js';
import { fieldsEnd, firstField, sourceAt, sourceOfName, sourceOfValue } from './records.js';
import { unknownName } from './unknown-names.js';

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
  batch.loadText();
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
function readFieldName(batch: Batch, field: number, head: number): string {
  const name = head >> Head.NameShift;
  return name === Name.Unknown ? readUnknownFieldName(batch, field, head) : NAMES[name];
}

function readUnknownFieldName(batch: Batch, field: number, head: number): string {
  const source = sourceOfName(batch, field);
  return (head & Flag.RoughName) === 0 ? source : decodeName(source);
}

function readFieldValue(batch: Batch, field: number, head: number): string {
  const isPlain = (head & (Flag.NeedsDecoding | Flag.Copied)) === 0;
  return isPlain ? sourceOfValue(batch, field) : readDecodedValue(batch, field, head);
}

function readDecodedValue(batch: Batch, field: number, head: number): string {
  if ((head & Flag.Copied) !== 0) return readCopiedValue(batch, field, head);
  return decodeValue(sourceOfValue(batch, field), head);
}

function readCopiedValue(batch: Batch, field: number, head: number): string {
  const copy = batch.fields[field + FieldWord.Copy];
  return batch.sliceCopy(head, copy & Copy.StartMask, copy >> Copy.EndShift);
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
