// JSON of any size. Escapes can make it six times as long as a string may be, so what is long comes
// in pieces. Writing it here tells the length in time, and is no slower than `JSON.stringify`.

import { jsonString } from '../text/printable.js';
import { slicesOf } from '../text/slices.js';

const MOST_AT_ONCE = 1024 * 1024;

/** Undefined if it is long. */
function shortJson(value: unknown): string | undefined {
  if (typeof value === 'string') return value.length > MOST_AT_ONCE ? undefined : jsonString(value);
  if (Number.isInteger(value) || typeof value === 'boolean') return `${value}`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (!Array.isArray(value)) return shortMembers('{', value);
  let json = '';
  for (const item of value) {
    const itemJson = shortJson(item);
    if (itemJson === undefined || json.length > MOST_AT_ONCE) return undefined;
    json += json === '' ? itemJson : `,${itemJson}`;
  }
  return `[${json}]`;
}

/** `opening` is an object's brace, and any members that come first, each with its comma. */
export function shortMembers(opening: string, object: object): string | undefined {
  let json = opening;
  let separator = '';
  for (const key in object) {
    const member = shortJson(object[key as keyof object]);
    if (member === undefined || json.length + key.length > MOST_AT_ONCE) return undefined;
    json += `${separator}${jsonString(key)}:${member}`;
    separator = ',';
  }
  return `${json}}`;
}

export function* memberPieces(opening: string, object: object): Iterable<string> {
  for (const [index, [key, member]] of Object.entries(object).entries()) {
    yield index === 0 ? opening : ',';
    yield* pieces(key);
    yield ':';
    yield* pieces(member);
  }
  yield '}';
}

function* pieces(value: unknown): Iterable<string> {
  const json = shortJson(value);
  if (json !== undefined) {
    yield json;
  } else if (typeof value === 'string') {
    yield '"';
    for (const slice of slicesOf(value)) yield jsonString(slice).slice(1, -1);
    yield '"';
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      yield index === 0 ? '[' : ',';
      yield* pieces(item);
    }
    yield ']';
  } else {
    yield* memberPieces('{', value as object);
  }
}
