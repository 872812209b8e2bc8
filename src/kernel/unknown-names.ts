// The strings of tag names that no list has. Each is made once, as a property key like the known
// names, so that callers compare one kind of string, by address, and no name keeps its page.

import { decodeName } from '../text/names.js';

const MAX_NAMES = 1024;
const LONGEST_NAME = 100;

const namesBySource = new Map<string, string>();

function asKey(text: string): string {
  return Object.keys({ __proto__: null, [text]: true })[0];
}

export function unknownName(source: string): string {
  let name = namesBySource.get(source);
  if (name !== undefined) return name;
  if (source.length > LONGEST_NAME) return decodeName(source);
  name = asKey(decodeName(source));
  if (namesBySource.size === MAX_NAMES) namesBySource.clear();
  namesBySource.set(asKey(source), name);
  return name;
}
