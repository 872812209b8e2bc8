// Turns UTF-8 into the window's units, so that positions are string indices for bytes too. Invalid
// bytes become U+FFFD just where the Encoding Standard's decoder, and so `TextDecoder`, puts it.

import { Char, charAt, LANES, splat } from '../core/characters';
import { state } from '../core/state';
import { Area } from '../layout';
import { Byte, decodeBlock } from './utf8-block';
import { REPLACEMENT } from './window';

const FIRST_ASTRAL = 0x10000;
const HIGH_SURROGATE = 0xd800;
const LOW_SURROGATE = 0xdc00;

/**
 * How many of the `length` bytes at the end of the window mean the same in every encoding that a
 * page can declare: ASCII, less the control codes from SO to ESC, with which ISO-2022-JP shifts.
 */
export function countPlainBytes(length: i32): i32 {
  const start = state.end;
  // The sum carries ESC to the largest signed byte, so one comparison tests the range.
  const lift = splat(Char.LastAscii - Char.Escape);
  const belowShifts = splat(Char.LastAscii - Char.Escape + Char.ShiftOut - 1);
  const end = start + length;
  let position = start;
  for (; position < end; position += 4 * LANES) {
    const first = v128.load(position, Area.Narrow);
    const second = v128.load(position, Area.Narrow + LANES);
    const third = v128.load(position, Area.Narrow + 2 * LANES);
    const fourth = v128.load(position, Area.Narrow + 3 * LANES);
    const highest = i8x16.max_s(
      i8x16.max_s(i8x16.add(first, lift), i8x16.add(second, lift)),
      i8x16.max_s(i8x16.add(third, lift), i8x16.add(fourth, lift)),
    );
    const all = v128.or(v128.or(first, second), v128.or(third, fourth));
    if (i8x16.bitmask(v128.or(all, i8x16.gt_s(highest, belowShifts))) !== 0) break;
  }
  while (position < end && isPlain(charAt(position))) position++;
  return min(position, end) - start;
}

function isPlain(byte: i32): bool {
  return byte < Char.ShiftOut || (byte > Char.Escape && byte <= Char.LastAscii);
}

/** Takes in `length` bytes that are known to be plain, which are units as they stand. */
export function loadPlainBytes(length: i32): void {
  state.end += length;
}

/** Takes in the `length` bytes that the wrapper wrote at the end of the window. */
export function loadUtf8(length: i32, isLast: bool): void {
  const pending = <i32>state.pendingLength;
  const plain = pending === 0 ? countPlainBytes(length) : 0;
  loadPlainBytes(plain);
  const rest = pending + length - plain;
  if (rest === 0) return;
  store<u32>(Area.NarrowOut, state.pendingBytes);
  memory.copy(Area.NarrowOut + pending, Area.Narrow + state.end, length - plain);
  // Zeros end any sequence, so decoding needs no check for the end inside one.
  memory.fill(Area.NarrowOut + rest, 0, 2 * LANES);
  state.pendingLength = 0;
  decode(rest, isLast);
}

function byteAt(offset: i32): i32 {
  return load<u8>(offset, Area.NarrowOut);
}

function isContinuation(byte: i32): bool {
  return (byte & 0xc0) === 0x80;
}

// @inline
function storeUnit(position: i32, unit: i32): void {
  store<u8>(position, min(unit, Char.LastNarrow), Area.Narrow);
  store<u16>(position << 1, unit, Area.Wide);
}

function decode(length: i32, isLast: bool): void {
  let offset = 0;
  while (offset < length) {
    const front = v128.load(offset, Area.NarrowOut);
    const back = v128.load(offset, Area.NarrowOut + LANES);
    if (i8x16.bitmask(v128.or(front, back)) === 0) {
      const end = state.end;
      v128.store(end, front, Area.Narrow);
      v128.store(end, back, Area.Narrow + LANES);
      state.end = end + 2 * LANES;
      offset += 2 * LANES;
    } else {
      const taken = decodeBlock(offset);
      offset = taken > 0 ? offset + taken : decodeSingly(offset, length, isLast);
    }
  }
  // The last step may have gone on into the zeros.
  state.end -= offset - length;
}

/** Takes about a vector's worth of any bytes, and returns where it stopped. */
// @inline
function decodeSingly(from: i32, length: i32, isLast: bool): i32 {
  let position = state.end;
  let offset = from;
  while (offset < min(from + LANES, length)) {
    const lead = byteAt(offset);
    if (lead <= Char.LastAscii) {
      store<u8>(position++, lead, Area.Narrow);
      offset++;
      continue;
    }
    const second = byteAt(offset + 1);
    let taken = 1;
    if (canFollow(lead, second)) {
      const bits = ((lead & 0x1f) << 6) | (second & Byte.Payload);
      if (lead < Byte.FirstThreeByteLead) {
        storeUnit(position++, bits);
        offset += 2;
        continue;
      }
      const third = byteAt(offset + 2);
      taken = 2;
      if (isContinuation(third)) {
        const moreBits = (bits << 6) | (third & Byte.Payload);
        if (lead < Byte.FirstFourByteLead) {
          storeUnit(position++, moreBits);
          offset += 3;
          continue;
        }
        const fourth = byteAt(offset + 3);
        taken = 3;
        if (isContinuation(fourth)) {
          const astral = (((moreBits & 0x7fff) << 6) | (fourth & Byte.Payload)) - FIRST_ASTRAL;
          storeUnit(position++, HIGH_SURROGATE | (astral >> 10));
          storeUnit(position++, LOW_SURROGATE | (astral & 0x3ff));
          offset += 4;
          continue;
        }
      }
    }
    if (offset + taken === length && !isLast && isLead(lead)) {
      state.pendingBytes = load<u32>(offset, Area.NarrowOut);
      state.pendingLength = <u8>taken;
    } else {
      state.sawInvalidBytes = 1;
      storeUnit(position++, REPLACEMENT);
    }
    offset += taken;
  }
  state.end = position;
  return offset;
}

function isLead(byte: i32): bool {
  return <u32>(byte - Byte.FirstTwoByteLead) <= <u32>(Byte.LastLead - Byte.FirstTwoByteLead);
}

/** Four leads allow only part of the range, to rule out long forms, surrogates and excess. */
// @inline
function canFollow(lead: i32, second: i32): bool {
  if (!isLead(lead) || !isContinuation(second)) return false;
  if (lead === Byte.FirstThreeByteLead) return second >= 0xa0;
  if (lead === Byte.SurrogateLead) return second < 0xa0;
  if (lead < Byte.FirstFourByteLead) return true;
  return lead === Byte.FirstFourByteLead ? second >= 0x90 : lead !== Byte.LastLead || second < 0x90;
}
