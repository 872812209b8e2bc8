// No control character of a page reaches the terminal. These take short text: see `slicesOf`.

const CODES_AND_SEPARATORS = '\\x7f-\\x9f\\u2028\\u2029';
const DIRECTION_MARKS = '\\u061c\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069';
const OTHERS = CODES_AND_SEPARATORS + DIRECTION_MARKS;
const CONTROL_CODE = new RegExp(`[\\0-\\x1f${CODES_AND_SEPARATORS}]`, 'g');
const CODE_IN_PROSE = new RegExp(`[\\0-\\x08\\x0b-\\x1f${CODES_AND_SEPARATORS}]`, 'g');
const CONTROL = new RegExp(`[\\0-\\x1f${OTHERS}]`, 'g');
const CONTROL_IN_PROSE = new RegExp(`[\\0-\\x08\\x0b-\\x1f${OTHERS}]`, 'g');
const CONTROL_IN_JSON = new RegExp(`[${OTHERS}]`, 'g');
const ESCAPED_IN_JSON = new RegExp(`[\\0-\\x1f"\\\\\\ud800-\\udfff${OTHERS}]`);
const SHORT_ESCAPES = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Each is worked out once, since a page may hold millions. */
const escapes = new Map<string, string>(Object.entries(SHORT_ESCAPES));

function escapeControl(control: string): string {
  let escaped = escapes.get(control);
  if (escaped === undefined) {
    escaped = `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
    escapes.set(control, escaped);
  }
  return escaped;
}

export function printable(text: string): string {
  return text.replace(CONTROL, escapeControl);
}

/** Keeps the marks that right-to-left text needs. */
export function singleLine(text: string): string {
  return text.replace(CONTROL_CODE, escapeControl);
}

/** Keeps those marks, line feeds and tabs. What is piped often ends on a terminal, through `head`. */
export function pipedProse(text: string): string {
  return text.replace(CODE_IN_PROSE, escapeControl);
}

/** Keeps line feeds and tabs. */
export function printableProse(text: string): string {
  return text.replace(CONTROL_IN_PROSE, escapeControl);
}

export function jsonString(text: string): string {
  if (!ESCAPED_IN_JSON.test(text)) return `"${text}"`;
  return JSON.stringify(text).replace(CONTROL_IN_JSON, escapeControl);
}
