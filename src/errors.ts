export type ErrorCode =
  | 'token-too-large'
  | 'unknown-encoding'
  | 'invalid-base-url'
  | 'unserializable-token'
  | 'tree-too-large'
  | 'too-many-items'
  | 'string-too-long'
  | 'url-too-large'
  | 'srcdoc-too-deep'
  | 'invalid-selector'
  | 'closed'
  | 'webassembly-unavailable';

/** A refusal that a program can tell apart by its `code`. A wrong argument is a `TypeError`. */
export class TaglexError extends Error {
  override readonly name: string = 'TaglexError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

const LONGEST_QUOTE = 200;

/** Text of any size, for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export function wrongArgument(subject: string, expected: string, value: unknown): TypeError {
  return new TypeError(`Expected ${subject} to be ${expected}, but got ${describe(value)}`);
}

export function requireString(subject: string, value: unknown): string {
  if (typeof value !== 'string') throw wrongArgument(subject, 'a string', value);
  return value;
}

function describe(value: unknown): string {
  if (value === null || value === undefined || typeof value === 'number') return String(value);
  if (typeof value !== 'object') return `a ${typeof value}`;
  return `an instance of ${value.constructor?.name ?? 'Object'}`;
}
