// The bytes of a character in a legacy encoding.
//
// The tables are made on first use, by decoding every sequence. So no bundle holds any, and what is
// written reads back as it was: the Standard's encoders turn ¥ into a backslash in Shift_JIS.

import { createDecoder } from './byte-units.js';

export const FIRST_NON_ASCII = 0x80;
const FIRST_ASTRAL = 0x10000;
const REPLACEMENT = 0xfffd;
const LINE_FEED = 0x0a;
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

export function bytesOfSequence(sequence: number): number[] {
  const low = sequence & 0xff;
  return sequence > 0xff ? [...bytesOfSequence(sequence >>> 8), low] : [low];
}

function createTable(encoding: string): Table {
  const sequences = sequencesOf(encoding);
  const lines = sequences.flatMap((sequence) => [...bytesOfSequence(sequence), LINE_FEED]);
  const text = createDecoder(encoding).decode(new Uint8Array(lines));
  const table: Table = new Map();
  for (const [index, line] of text.split('\n').entries()) {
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
