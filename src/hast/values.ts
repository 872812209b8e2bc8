// From an attribute's value to a property's: `class="a b"` is a list, `width=1` a number, and
// `hidden` is true.

import type { Info } from 'property-information';
import { isSpace } from '../text/whitespace.js';
import type { Tally } from './tally.js';

type Word = string | number;
export type Value = Word | Word[] | true;
export type ValueReader = (value: string, tally: Tally) => Value;

function asText(value: string): string {
  return value;
}

function asNumber(value: string): Word {
  const number = Number(value);
  return value === '' || Number.isNaN(number) ? value : number;
}

function splitAtSpaces(value: string, tally: Tally): string[] {
  const text = value.trim();
  const words: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = ++end) {
    while (end < text.length && !isSpace(text.charCodeAt(end))) end++;
    if (end === start) continue;
    tally.addWord();
    words.push(text.slice(start, end));
  }
  return words;
}

/** `a,,b,` has three words, of which the second is empty. */
function splitAtCommas(value: string, tally: Tally): string[] {
  const words: string[] = [];
  for (let start = 0; start < value.length;) {
    const comma = value.indexOf(',', start);
    const end = comma < 0 ? value.length : comma;
    const word = value.slice(start, end).trim();
    tally.addWord();
    if (word !== '' || comma >= 0) words.push(word);
    start = end + 1;
  }
  return words;
}

function splitAtBoth(value: string, tally: Tally): string[] {
  return splitAtSpaces(splitAtCommas(value, tally).join(' '), tally);
}

function splitterFor(info: Info): typeof splitAtSpaces | undefined {
  if (info.spaceSeparated) return splitAtSpaces;
  if (info.commaSeparated) return splitAtCommas;
  return info.commaOrSpaceSeparated ? splitAtBoth : undefined;
}

export function valueReaderFor(info: Info): ValueReader {
  const split = splitterFor(info);
  if (split !== undefined)
    return info.number ? (value, tally) => split(value, tally).map(asNumber) : split;
  const read = info.number ? asNumber : asText;
  if (!info.boolean && !info.overloadedBoolean) return read;
  const ownName = info.property.toLowerCase();
  return (value) => value === '' || value.toLowerCase() === ownName || read(value);
}
