// Collapses whitespace as CSS does. A space is held back until more of its line follows.

import { unitAt } from '../built-ins.js';
import type { TextSpan } from '../kernel/text-span.js';
import { Box } from './boxes.js';
import { Unit, type UnitBuffer } from './unit-buffer.js';

/** What a code unit is to the loop that copies text. */
const enum Class {
  Space = 1,
  /** Ends a run that can be copied as it is. */
  Stop = 2,
}

/** The whitespace that is held back. */
export const enum Held {
  Nothing = 0,
  Space = 1,
  WithLineFeed = 3,
}

const HELD_BY_UNIT = new Uint8Array(Unit.Space + 1);
HELD_BY_UNIT[Unit.Space] = HELD_BY_UNIT[Unit.Tab] = HELD_BY_UNIT[Unit.Return] = Held.Space;
HELD_BY_UNIT[Unit.LineFeed] = Held.WithLineFeed;

export function isHeld(unit: Unit): boolean {
  return unit <= Unit.Space && HELD_BY_UNIT[unit] !== Held.Nothing;
}

/** A table for `LineWriter`, in which each of `stops` goes through `writeUnit`. */
export function createClasses(stops: string): Uint8Array {
  const classes = new Uint8Array(Unit.Count);
  for (const stop of `\t\n\r${stops}`) classes[stop.charCodeAt(0)] = Class.Stop;
  classes[Unit.Space] = Class.Space;
  return classes;
}

export abstract class LineWriter {
  readonly out: UnitBuffer;
  protected held: Held = Held.Nothing;
  /** Nothing in the line takes room yet, so whitespace counts for nothing. */
  protected isLineEmpty = true;
  protected classes: Uint8Array;
  /** Where the output ended after the last box that took room. */
  private endOfBox = -1;

  constructor(out: UnitBuffer, classes: Uint8Array) {
    this.out = out;
    this.classes = classes;
  }

  addText(span: TextSpan): void {
    const { text, end } = span;
    let held: number = this.held;
    for (let index = span.start; index < end; index++) {
      const unit = unitAt(text, index);
      if (isHeld(unit)) {
        held |= HELD_BY_UNIT[unit];
        continue;
      }
      this.held = held;
      index = this.addRun(unit, span, index) - 1;
      held = this.held;
    }
    this.held = held;
  }

  /** Each line feed of the span is a line break. */
  addLines(span: TextSpan, keepsSpaces = false): void {
    const { text, end } = span;
    if (keepsSpaces && isHeld(unitAt(text, span.start))) this.addSpace();
    for (let at = span.start; at < end; at++) {
      if (unitAt(text, at) !== Unit.LineFeed) continue;
      span.end = at;
      this.addText(span);
      this.addBreak();
      span.start = at + 1;
    }
    span.end = end;
    this.addText(span);
    if (keepsSpaces && this.held !== Held.Nothing) this.addSpace();
  }

  addBlank(box: Box): void {
    this.held |= box === Box.Space ? Held.Space : Held.WithLineFeed;
  }

  /** Something that is not text takes room in the line. */
  takeRoom(): void {
    this.releaseSpace(Unit.None);
    this.endOfBox = this.out.length;
  }

  endLine(): void {
    this.held = Held.Nothing;
    this.isLineEmpty = true;
  }

  startInlineBlock(): void {
    this.takeRoom();
    this.endLine();
  }

  endInlineBlock(): void {
    this.endLine();
    this.takeRoom();
  }

  abstract addBreak(): void;

  protected abstract addSpace(): void;

  /** Whether it is known that nothing in the span stops a run. */
  protected abstract isPlain(span: TextSpan): boolean;

  /** Takes the first unit of a run. Returns whether the rest of the run may be copied after it. */
  protected abstract writeUnit(unit: Unit, span: TextSpan, index: number): boolean;

  private addRun(unit: Unit, span: TextSpan, index: number): number {
    this.releaseSpace(unit);
    if (!this.writeUnit(unit, span, index)) return index + 1;
    const { text, end } = span;
    if (!this.isPlain(span)) return this.copyRun(text, index + 1, end);
    const wordsEnd = isHeld(unitAt(text, end - 1)) ? end - 1 : end;
    this.out.write(text, index + 1, wordsEnd);
    return wordsEnd;
  }

  private releaseSpace(next: Unit): void {
    const { held } = this;
    if (held !== Held.Nothing && !this.isLineEmpty) {
      if (held === Held.Space || !this.touchesZeroWidthSpace(next)) this.addSpace();
    }
    this.held = Held.Nothing;
    this.isLineEmpty = false;
  }

  /** CSS drops a line feed beside one. */
  private touchesZeroWidthSpace(next: Unit): boolean {
    const { out } = this;
    if (next === Unit.ZeroWidthSpace) return true;
    return out.last === Unit.ZeroWidthSpace && out.length !== this.endOfBox;
  }

  /** Copies words and the single spaces between them, and returns where it stopped. */
  private copyRun(text: string, start: number, end: number): number {
    const { out, classes } = this;
    out.reserve(end - start);
    const { units } = out;
    let { length } = out;
    let index = start;
    // A space stops the run only after another. Done with a mask, words cost no branch of their own.
    let mask: number = Class.Stop;
    for (; index < end; index++) {
      const unit = unitAt(text, index);
      const kind = classes[unit];
      if ((kind & mask) !== 0) break;
      units[length++] = unit;
      mask = Class.Stop | kind;
    }
    const trailing = mask & Class.Space;
    this.held = trailing;
    out.length = length - trailing;
    return index;
  }
}
