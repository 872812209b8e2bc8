// A result is written as UTF-16 code units and decoded once. That is quicker than joining strings,
// and no slice of the page can end up in it.

import { createTextTransfer } from '#text-transfer';
import { sliceOf, unitAt } from '../built-ins.js';
import { stringTooLong } from '../text/string-limit.js';
import { TextBuilder } from '../text/text-builder.js';

export const enum Unit {
  None = 0,
  Tab = 0x09,
  LineFeed = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Bang = 0x21,
  Hash = 0x23,
  Ampersand = 0x26,
  OpenParen = 0x28,
  CloseParen = 0x29,
  Star = 0x2a,
  Plus = 0x2b,
  Minus = 0x2d,
  Dot = 0x2e,
  Slash = 0x2f,
  Zero = 0x30,
  Nine = 0x39,
  Colon = 0x3a,
  Semicolon = 0x3b,
  LessThan = 0x3c,
  Equals = 0x3d,
  GreaterThan = 0x3e,
  OpenBracket = 0x5b,
  Backslash = 0x5c,
  CloseBracket = 0x5d,
  Underscore = 0x5f,
  Backtick = 0x60,
  LowerH = 0x68,
  Pipe = 0x7c,
  Tilde = 0x7e,
  FirstNonAscii = 0x80,
  ZeroWidthSpace = 0x200b,
  Count = 0x10000,
}

const FIRST_CAPACITY = 16 * 1024;
/** A buffer up to this many units is kept for the next call. */
const KEPT_CAPACITY = 1024 * 1024;
/** No string of V8 is longer. */
const MAX_CAPACITY = 2 ** 29;
/** Where the text has a lone surrogate, a browser's decoding takes this many arguments. */
const DECODED_AT_ONCE = 32 * 1024;

/** A transfer may write this many units past its end. */
const TRANSFER_OVERRUN = 8;

/** From this length on, a transfer is quicker than a loop. */
const LONG_TEXT = 20;

const spares: UnitBuffer[] = [];

export class UnitBuffer {
  units: Uint16Array<ArrayBuffer> = new Uint16Array(FIRST_CAPACITY);
  length = 0;
  private transfer = createTextTransfer(this.units.buffer);

  /** An empty one, which `finish` gives back. */
  static take(): UnitBuffer {
    return spares.pop() ?? new UnitBuffer();
  }

  get last(): Unit {
    return this.length === 0 ? Unit.None : this.units[this.length - 1];
  }

  /** Makes room for `count` more units, which may replace `units`. */
  reserve(count: number): void {
    if (this.length + count > this.units.length) this.grow(this.length + count);
  }

  push(unit: number): void {
    this.reserve(1);
    this.units[this.length++] = unit;
  }

  write(text: string, start = 0, end = text.length): void {
    this.reserve(end - start + TRANSFER_OVERRUN);
    const { units, length } = this;
    this.length = length + end - start;
    if (end - start >= LONG_TEXT) this.transfer.writeUtf16(sliceOf(text, start, end), 2 * length);
    else
      for (let index = start, at = length; index < end; index++) units[at++] = unitAt(text, index);
  }

  /** Puts each text at its place. The places are in ascending order. */
  insertAll(places: readonly number[], texts: readonly string[]): void {
    let shift = 0;
    for (const text of texts) shift += text.length;
    this.reserve(shift);
    const { units } = this;
    let end = this.length;
    this.length += shift;
    for (let index = places.length - 1; index >= 0; index--) {
      const place = places[index];
      const text = texts[index];
      units.copyWithin(place + shift, place, end);
      shift -= text.length;
      for (let at = 0; at < text.length; at++) units[place + shift + at] = unitAt(text, at);
      end = place;
    }
  }

  finish(): string {
    const text = new TextBuilder();
    for (let start = 0; start < this.length; start += DECODED_AT_ONCE)
      text.append(
        this.transfer.readUtf16(2 * start, Math.min(this.length - start, DECODED_AT_ONCE)),
      );
    this.length = 0;
    if (this.units.length <= KEPT_CAPACITY) spares.push(this);
    return text.take();
  }

  private grow(needed: number): void {
    if (needed > MAX_CAPACITY) throw stringTooLong(undefined);
    const larger = new Uint16Array(Math.min(Math.max(needed, 2 * this.units.length), MAX_CAPACITY));
    larger.set(this.units);
    this.units = larger;
    this.transfer = createTextTransfer(larger.buffer);
  }
}
