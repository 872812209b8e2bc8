import type { Budget } from '../budget.js';
import type { ParseError, ParseErrorCode } from './types.js';

const LAST_SINGLE_UNIT = 0xffff;

/** Gathers the errors of one document, piece by piece. */
export class Report {
  readonly budget: Budget;
  private readonly text: string;
  private readonly errors: ParseError[] = [];
  private origin = 0;

  constructor(text: string, budget: Budget) {
    this.text = text;
    this.budget = budget;
  }

  /** Gives the source of a piece. Until the next call, an index counts from its start. */
  open(start: number, end: number): string {
    this.origin = start;
    return this.text.slice(start, end);
  }

  isEndOfInput(index: number): boolean {
    return this.origin + index === this.text.length;
  }

  add(code: ParseErrorCode, index: number): void {
    const start = this.origin + index;
    const point = this.text.codePointAt(start);
    const end = point === undefined ? start : start + (point > LAST_SINGLE_UNIT ? 2 : 1);
    this.budget.check(this.errors.push({ code, start, end }), 'parse errors');
  }

  /** For each match of a global pattern in `part`, which stands at `index`. */
  addEach(code: ParseErrorCode, pattern: RegExp, part: string, index = 0): void {
    pattern.lastIndex = 0;
    for (let found = pattern.exec(part); found !== null; found = pattern.exec(part))
      this.add(code, index + found.index);
  }

  /** Errors at one character stay in the order in which they were added. */
  inSourceOrder(): ParseError[] {
    return this.errors.sort((first, second) => first.start - second.start);
  }
}
