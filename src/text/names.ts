import { replaceInSlices } from './slices.js';

const CAPITAL_OR_NULL = /[A-Z\0]/;
export const NON_ASCII = /[^\0-\x7f]/;

/** A name as the tokenizer reads it. Only ASCII letters change case. */
export function decodeName(source: string): string {
  if (!CAPITAL_OR_NULL.test(source)) return source;
  const name = source.includes('\0') ? replaceInSlices(source, /\0/g, '\uFFFD') : source;
  if (!NON_ASCII.test(name)) return name.toLowerCase();
  return replaceInSlices(name, /[A-Z]+/g, (capitals) => capitals.toLowerCase());
}
