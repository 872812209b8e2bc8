// ISO-2022-JP shifts between character sets with escape sequences, which may stand anywhere, even
// inside a tag's name. So this follows the Standard's decoder through the bytes to find where each
// character lies, and shifts again wherever a cut has left the output in another set.

import { sequenceOf } from '../input/sequences.js';
import type { ByteBuilder } from './byte-builder.js';
import type { Escape } from './edit-list.js';
import type { HeldBytes } from './held-bytes.js';

const ESCAPE = 0x1b;
const SHIFT_LENGTH = 3;
const SHIFTS_AND_ESCAPE = [0x0e, 0x0f, ESCAPE];
const LAST_ASCII = 0x7f;
/** EUC-JP has the same characters with the high bits set, and katakana after this byte. */
const EUC_KATAKANA = 0x8e;

/** A set is known by the two bytes that shift to it. */
const enum Shift {
  None = 0,
  Ascii = 0x2842,
  Roman = 0x284a,
  Katakana = 0x2849,
  OldKanji = 0x2440,
  Kanji = 0x2442,
}

const SHIFTS = [Shift.Ascii, Shift.Roman, Shift.Katakana, Shift.OldKanji, Shift.Kanji];

export class Iso2022JpWriter {
  private readonly held: HeldBytes;
  /** That of the first held byte. All bytes before the first shift are one unit each. */
  private position: number;
  private inputSet = Shift.Ascii;
  /** It is `None` where what follows could complete the last bytes. Then a shift ends them. */
  private outputSet = Shift.Ascii;
  /** The position after which the bytes are free of an unfinished sequence. */
  private soundFrom = 0;
  private isAtCut = false;

  constructor(held: HeldBytes) {
    this.held = held;
    this.position = held.start;
  }

  copyTo(position: number, output: ByteBuilder): void {
    const { held } = this;
    if (position === this.position || held.start === held.end) return;
    if (this.isAtCut && this.shiftAt(held.start) === Shift.None) this.shift(this.inputSet, output);
    const end = this.walkTo(position);
    output.add(held.view(held.start, end));
    held.dropBefore(end);
    this.outputSet = position < this.soundFrom ? Shift.None : this.inputSet;
    this.isAtCut = false;
  }

  skipTo(position: number): void {
    this.held.dropBefore(this.walkTo(position));
    this.isAtCut = true;
  }

  write(text: string, escapeLacking: Escape, output: ByteBuilder): void {
    for (const character of text) {
      const code = character.codePointAt(0) as number;
      const sequence = code <= LAST_ASCII ? code : sequenceOf(code, 'euc-jp');
      if (sequence === undefined || SHIFTS_AND_ESCAPE.includes(code)) {
        this.write(escapeLacking(code), escapeLacking, output);
        continue;
      }
      const lead = sequence >> 8;
      const set = lead === 0 ? Shift.Ascii : lead === EUC_KATAKANA ? Shift.Katakana : Shift.Kanji;
      this.shift(set, output);
      if (set === Shift.Kanji) output.addByte(lead & LAST_ASCII);
      output.addByte(sequence & LAST_ASCII);
    }
  }

  /** A character must follow, since two shifts in a row are an error. */
  private shift(set: Shift, output: ByteBuilder): void {
    if (set !== this.outputSet) output.add([ESCAPE, set >> 8, set]);
    this.outputSet = set;
  }

  private shiftAt(offset: number): Shift {
    const { held } = this;
    if (held.at(offset) !== ESCAPE) return Shift.None;
    const set = (held.at(offset + 1) << 8) | held.at(offset + 2);
    return SHIFTS.includes(set) ? set : Shift.None;
  }

  /** Returns the offset of a position. A shift counts as part of the character after it. */
  private walkTo(position: number): number {
    let offset = this.held.start;
    for (; this.position < position && offset < this.held.end; this.position++) {
      const set = this.shiftAt(offset);
      if (set !== Shift.None) {
        this.inputSet = set;
        offset += SHIFT_LENGTH;
      }
      offset += this.lengthAt(offset);
    }
    return Math.min(offset, this.held.end);
  }

  /** Of a character, or of an error that gives U+FFFD. */
  private lengthAt(offset: number): number {
    const byte = this.held.at(offset);
    if (byte === ESCAPE) {
      const isSecondShift = this.shiftAt(offset) !== Shift.None;
      this.soundFrom = this.position + (isSecondShift ? 2 : SHIFT_LENGTH);
      return isSecondShift ? 0 : 1;
    }
    const isKanji = this.inputSet === Shift.Kanji || this.inputSet === Shift.OldKanji;
    if (!isKanji || byte <= 0x20 || byte >= LAST_ASCII) return 1;
    if (offset + 1 < this.held.end && this.held.at(offset + 1) !== ESCAPE) return 2;
    this.soundFrom = this.position + 2;
    return 1;
  }
}
