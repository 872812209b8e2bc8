// The pieces of CSS Syntax that URLs need: where a name, a string or a bare URL ends, and escapes.
// Each searches for the next unit that matters, so a long token costs neither memory nor stack.

import { sliceOf, unitAt } from '../built-ins.js';
import { replaceInSlices } from '../text/slices.js';
import { TextBuilder } from '../text/text-builder.js';

const ESCAPE = /\\(?:([\da-f]{1,6})(?:\r\n|[\t\n\f\r ])?|(\r\n|[\n\f\r])|(.)|$)/isy;
const NEWLINE = /[\n\f\r]/;
const NOT_SPACE = /[^\t\n\f\r ]/g;
const NOT_IN_NAME = /[^\w\0\x80-\uffff-]/g;
const STRING_STOPS: Readonly<Record<string, RegExp>> = {
  '"': /["\\\n\f\r]/g,
  "'": /['\\\n\f\r]/g,
};
const BARE_URL_STOP = /[^\0!#-&*-[\]-~\x80-\uffff]/g;
const BAD_URL_STOP = /[)\\]/g;
const BACKSLASH = 0x5c;
const REPLACEMENT = '\uFFFD';
const LAST_CODE_POINT = 0x10ffff;
const FIRST_SURROGATE = 0xd800;
const LAST_SURROGATE = 0xdfff;

/** The first match of `stop`, which is global and one unit long, or the end. */
function search(css: string, from: number, stop: RegExp): number {
  stop.lastIndex = from;
  return stop.test(css) ? stop.lastIndex - 1 : css.length;
}

/** Only in a string can a backslash escape a line end. */
function searchPastEscapes(css: string, from: number, stop: RegExp, isString = false): number {
  let at = search(css, from, stop);
  while (unitAt(css, at) === BACKSLASH && (isString || !NEWLINE.test(css.charAt(at + 1)))) {
    ESCAPE.lastIndex = at;
    ESCAPE.test(css);
    at = search(css, ESCAPE.lastIndex, stop);
  }
  return at;
}

export function skipSpaces(css: string, from: number): number {
  return search(css, from, NOT_SPACE);
}

/** Goes back from `from` over the plain characters of a name, but not past `limit`. */
export function nameStart(css: string, from: number, limit: number): number {
  let start = from;
  while (start > limit && css[start - 1].search(NOT_IN_NAME) < 0) start--;
  return start;
}

export function nameEnd(css: string, from: number): number {
  return searchPastEscapes(css, from, NOT_IN_NAME);
}

/** At its closing quote, at the end, or at the line end that makes it a bad string. */
export function stringEnd(css: string, opening: number): number {
  return searchPastEscapes(css, opening + 1, STRING_STOPS[css[opening]], true);
}

export function bareUrlEnd(css: string, from: number): number {
  return searchPastEscapes(css, from, BARE_URL_STOP);
}

/** At the parenthesis that closes a malformed URL, or at the end. */
export function badUrlEnd(css: string, from: number): number {
  return searchPastEscapes(css, from, BAD_URL_STOP, true);
}

export function decodeCss(css: string, start: number, end: number, isString = false): string {
  const source = sliceOf(css, start, end);
  const text = source.includes('\\') ? decodeEscapes(source, isString) : source;
  return text.includes('\0') ? replaceInSlices(text, /\0/g, REPLACEMENT) : text;
}

function decodeEscapes(source: string, isString: boolean): string {
  const decoded = new TextBuilder();
  let copied = 0;
  for (let at = source.indexOf('\\'); at >= 0; at = source.indexOf('\\', copied)) {
    ESCAPE.lastIndex = at;
    const [, hex, lineEnd, literal] = ESCAPE.exec(source) as RegExpExecArray;
    const nothing = isString || lineEnd !== undefined ? '' : REPLACEMENT;
    decoded.append(source.slice(copied, at) + (hex ? fromHex(hex) : (literal ?? nothing)));
    copied = ESCAPE.lastIndex;
  }
  decoded.append(source.slice(copied));
  return decoded.take();
}

function fromHex(hex: string): string {
  const code = Number.parseInt(hex, 16);
  const isSurrogate = code >= FIRST_SURROGATE && code <= LAST_SURROGATE;
  return isSurrogate || code > LAST_CODE_POINT ? REPLACEMENT : String.fromCodePoint(code);
}

export function escapeCodePoint(code: number): string {
  return `\\${code.toString(16)} `;
}

const ASCII_ESCAPES = Array.from({ length: 0x80 }, (_, code) => escapeCodePoint(code));

/** `unsafe` is global, and matches one ASCII character. */
export function escapeCss(text: string, unsafe: RegExp): string {
  return replaceInSlices(text, unsafe, (character) => ASCII_ESCAPES[unitAt(character, 0)]);
}
