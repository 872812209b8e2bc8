import { unitAt } from '../built-ins.js';

const SPACE = 0x20;
/** Tab, line feed, form feed and carriage return, as bits. */
const CONTROL_SPACES = (1 << 0x09) | (1 << 0x0a) | (1 << 0x0c) | (1 << 0x0d);

export function countLeadingWhitespace(text: string): number {
  let count = 0;
  for (const { length } = text; count < length; count++) {
    const unit = unitAt(text, count);
    if (unit > SPACE || (unit < SPACE && ((CONTROL_SPACES >> unit) & 1) === 0)) break;
  }
  return count;
}

export function isWhitespace(text: string): boolean {
  return countLeadingWhitespace(text) === text.length;
}

export function dropLeadingWhitespace(text: string): string {
  return text.slice(countLeadingWhitespace(text));
}

export function keepWhitespace(text: string): string {
  return text.replace(/[^\t\n\f\r ]+/g, '');
}
