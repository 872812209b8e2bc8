// Text into the bytes of an encoding that is a superset of ASCII.
//
// The tables are made on first use, by decoding every sequence. So no bundle holds any, and what is
// written reads back as it was: the Standard's encoders turn ¥ into a backslash in Shift_JIS.

import { unitAt, viewOf } from '../built-ins.js';
import { createDecoder } from '../input/byte-units.js';
import { ByteBuilder } from './byte-builder.js';

/** Spells a code point in ASCII, or throws where nothing can. */
export type Escape = (codePoint: number) => string;

const FIRST_NON_ASCII = 0x80;
const FIRST_ASTRAL = 0x10000;
const REPLACEMENT = 0xfffd;
const LINE_FEED = 0x0a;
const MAX_UTF_8_PER_UNIT = 3;
/** Up to this length, a loop is quicker than a call to the encoder. */
const SHORT_TEXT = 32;
export const LONGEST_ASCII = 256 * 1024;
const MULTI_BYTE = /^(?:shift_jis|big5|euc-|gb)/;
/** Of GB 18030's numbered sequences of four bytes: how many are below U+10000, and that one's. */
const GB_BASIC_COUNT = 39420;
const GB_FIRST_ASTRAL = 189000;
/** Leads whose characters mostly have another spelling too, which encoders prefer. */
const LESSER_LEADS: Readonly<Record<string, readonly [first: number, last: number]>> = {
  shift_jis: [0xed, 0xef],
  big5: [0x81, 0xa0],
};

/** By code point: its bytes, the first in the highest place. */
type Table = Map<number, number>;

const tables = new Map<string, Table>();
let utf8: TextEncoder | undefined;
let asciiStore: Uint8Array | undefined;

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function fourBytes(pointer: number): number {
  const digit = (divisor: number, base: number): number => Math.floor(pointer / divisor) % base;
  return (
    0x81308130 +
    digit(12600, 126) * 2 ** 24 +
    (digit(1260, 10) << 16) +
    (digit(10, 126) << 8) +
    digit(1, 10)
  );
}

function sequencesOf(encoding: string): number[] {
  const singles = range(FIRST_NON_ASCII, 0xff);
  if (!MULTI_BYTE.test(encoding)) return singles;
  const leads = range(0x81, 0xfe);
  const lesser = LESSER_LEADS[encoding];
  if (lesser !== undefined)
    leads.push(...leads.splice(lesser[0] - 0x81, lesser[1] - lesser[0] + 1));
  const pairs = leads.flatMap((lead) => range((lead << 8) | 0x40, (lead << 8) | 0xfe));
  if (encoding !== 'gb18030') return singles.concat(pairs);
  return pairs.concat(range(0, GB_BASIC_COUNT - 1).map(fourBytes));
}

function addSequence(output: ByteBuilder, sequence: number): void {
  for (let shift = 24; shift > 0; shift -= 8) {
    if (sequence >>> shift !== 0) output.addByte(sequence >>> shift);
  }
  output.addByte(sequence);
}

function createTable(encoding: string): Table {
  const sequences = sequencesOf(encoding);
  const lines = new ByteBuilder();
  for (const sequence of sequences) {
    addSequence(lines, sequence);
    lines.addByte(LINE_FEED);
  }
  const table: Table = new Map();
  for (const [index, line] of createDecoder(encoding).decode(lines.bytes).split('\n').entries()) {
    const code = line.codePointAt(0) ?? REPLACEMENT;
    const isNew = code !== REPLACEMENT && !table.has(code);
    if (isNew && line === String.fromCodePoint(code)) table.set(code, sequences[index]);
  }
  return table;
}

/** The bytes of a character beyond ASCII, if the encoding has it. */
export function sequenceOf(code: number, encoding: string): number | undefined {
  if (encoding === 'gb18030' && code >= FIRST_ASTRAL)
    return fourBytes(code - FIRST_ASTRAL + GB_FIRST_ASTRAL);
  if (!tables.has(encoding)) tables.set(encoding, createTable(encoding));
  return tables.get(encoding)?.get(code);
}

/** The bytes of a text up to `LONGEST_ASCII`, if it is ASCII. The next call overwrites them. */
export function encodeAscii(text: string): Uint8Array | undefined {
  utf8 ??= new TextEncoder();
  asciiStore ??= new Uint8Array(LONGEST_ASCII);
  const { read, written } = utf8.encodeInto(text, asciiStore);
  return read === text.length && written === read ? viewOf(asciiStore, 0, written) : undefined;
}

export function encodeInto(
  output: ByteBuilder,
  text: string,
  encoding: string,
  escapeLacking: Escape,
): void {
  const isUtf8 = encoding === 'utf-8';
  if (isUtf8 && text.length > SHORT_TEXT) {
    addUtf8(output, text);
    return;
  }
  for (let index = 0; index < text.length; index++) {
    const unit = unitAt(text, index);
    if (unit < FIRST_NON_ASCII) {
      output.addByte(unit);
    } else if (isUtf8) {
      addUtf8(output, text.slice(index));
      return;
    } else {
      const code = text.codePointAt(index) as number;
      if (code >= FIRST_ASTRAL) index++;
      const sequence = sequenceOf(code, encoding);
      if (sequence === undefined) encodeInto(output, escapeLacking(code), encoding, escapeLacking);
      else addSequence(output, sequence);
    }
  }
}

function addUtf8(output: ByteBuilder, text: string): void {
  utf8 ??= new TextEncoder();
  const { written } = utf8.encodeInto(text, output.reserve(MAX_UTF_8_PER_UNIT * text.length));
  output.length += written;
}
