// Character references. `entities` decodes each one, but a page uses the same few again and again,
// so its answers for short ones that end in a semicolon are kept. Those never depend on what follows.

import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { sliceOf, unitAt } from '../built-ins.js';
import { changeInSlices, cutBefore } from './slices.js';

const AMPERSAND = 0x26;
const SEMICOLON = 0x3b;
/** A key is up to eight ASCII characters, four to a word. */
const LONGEST_KEY = 8;
const CHARACTER_BITS = 7;
const WORD_MASK = (1 << (4 * CHARACTER_BITS)) - 1;
const SLOT_BITS = 8;
const GOLDEN_RATIO = 0x9e3779b1;
/** So near, a loop finds the next ampersand sooner than `indexOf`. */
const NEAR = 8;

const { indexOf } = String.prototype;
export const cutBeforeReference = cutBefore(/&/g);

function nextAmpersand(text: string, start: number, length: number): number {
  const end = Math.min(start + NEAR, length);
  for (let at = start; at < end; at++) if (unitAt(text, at) === AMPERSAND) return at;
  return end === length ? -1 : indexOf.call(text, '&', end);
}

class ReferenceDecoder {
  private readonly ask: (text: string) => string;
  private readonly keys = new Int32Array(2 << SLOT_BITS).fill(-1);
  private readonly answers = new Array<string>(1 << SLOT_BITS).fill('');
  /** Of the reference that `recall` last answered. */
  private end = 0;

  constructor(ask: (text: string) => string) {
    this.ask = ask;
  }

  decode(text: string): string {
    const { length } = text;
    let decoded = '';
    let start = 0;
    for (let at = indexOf.call(text, '&'); at >= 0; at = nextAmpersand(text, start, length)) {
      const answer = this.recall(text, at, length);
      if (answer === undefined) return decoded + this.ask(sliceOf(text, start, length));
      if (at > start) decoded += sliceOf(text, start, at);
      decoded += answer;
      start = this.end;
    }
    return decoded + sliceOf(text, start, length);
  }

  private recall(text: string, ampersand: number, length: number): string | undefined {
    const last = Math.min(ampersand + 1 + LONGEST_KEY, length - 1);
    let low = 0;
    let high = 0;
    for (let at = ampersand + 1; at <= last; at++) {
      const unit = unitAt(text, at);
      if (unit === SEMICOLON) {
        this.end = at + 1;
        return this.answerFor(low, high, text, ampersand);
      }
      if (unit === 0 || unit >> CHARACTER_BITS !== 0) break;
      high = (high << CHARACTER_BITS) | (low >> (3 * CHARACTER_BITS));
      low = ((low << CHARACTER_BITS) | unit) & WORD_MASK;
    }
    return undefined;
  }

  private answerFor(low: number, high: number, text: string, ampersand: number): string {
    const { keys, answers } = this;
    const slot = Math.imul(low + 3 * high, GOLDEN_RATIO) >>> (32 - SLOT_BITS);
    if (keys[2 * slot] !== low || keys[2 * slot + 1] !== high) {
      answers[slot] = this.ask(sliceOf(text, ampersand, this.end));
      keys[2 * slot] = low;
      keys[2 * slot + 1] = high;
    }
    return answers[slot];
  }
}

function decoderFor(ask: (text: string) => string): (text: string) => string {
  const decoder = new ReferenceDecoder(ask);
  const decodeSlice = (slice: string): string => decoder.decode(slice);
  return (text: string): string => changeInSlices(text, decodeSlice, cutBeforeReference);
}

export const decodeReferences = decoderFor(decodeHTML);
/** In a value, `&copy=1` stays as it is. */
export const decodeReferencesInValue = decoderFor(decodeHTMLAttribute);
