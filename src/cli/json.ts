// JSON of any size, in pieces. Escapes can make it six times as long as a string may be.

import { slicesOf } from '../text/slices.js';
import { printableJson } from './printable.js';

const MOST_AT_ONCE = 1024 * 1024;

export function isSmall(value: unknown): boolean {
  return roomAfter(value, MOST_AT_ONCE) >= 0;
}

/** Takes one for each character and member, and stops once there is no room. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value === 'string') return room - value.length;
  if (typeof value !== 'object' || value === null) return room;
  let left = room;
  for (const member of Array.isArray(value) ? value : Object.values(value)) {
    left = roomAfter(member, left - 1);
    if (left < 0) break;
  }
  return left;
}

export function* jsonPieces(value: unknown): Iterable<string> {
  if (isSmall(value)) {
    yield printableJson(value);
  } else if (typeof value === 'string') {
    yield '"';
    for (const slice of slicesOf(value)) yield printableJson(slice).slice(1, -1);
    yield '"';
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      yield index === 0 ? '[' : ',';
      yield* jsonPieces(item);
    }
    yield ']';
  } else {
    yield '{';
    yield* memberPieces(value as object);
    yield '}';
  }
}

/** An object without its braces. */
export function* memberPieces(object: object): Iterable<string> {
  for (const [index, [key, member]] of Object.entries(object).entries()) {
    if (index > 0) yield ',';
    yield* jsonPieces(key);
    yield ':';
    yield* jsonPieces(member);
  }
}
