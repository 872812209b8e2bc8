// Superscripts and subscripts, which would otherwise run into what they follow: `2<sup>7</sup>` is not 27.

/** What reads well at the same level: signs, notes in brackets, and the endings of ordinals. */
const NEEDS_NO_MARK = /^(?:[^\p{L}\p{N}+−-]*|\[.*\]|TM|SM)$/u;
const ORDINAL = /^(?:st|nd|rd|th|[eè]me|er|re|nde?|[ºª])s?$/i;
/** These could be exponents too, and count as endings only after a digit or a Roman numeral. */
const SHORT_ORDINAL = /^[eo]$/;
const ONE_TERM = /^(?:[+−-]?[\p{L}\p{N}]+(?:\.\d+)?[+−-]?|\([^()]*\)|.)$/u;
/** A longer one is small print. */
const LONGEST = 32;

export function isOneTerm(text: string): boolean {
  return text.length <= LONGEST && ONE_TERM.test(text);
}

export function grouped(part: string): string {
  const text = part.trim();
  return isOneTerm(text) ? text : `(${text})`;
}

/** `before` is the character that it follows. */
export function needsMark(text: string, isSuperscript: boolean, before: string): boolean {
  if (text.length > LONGEST || NEEDS_NO_MARK.test(text)) return false;
  return (
    !isSuperscript || !(ORDINAL.test(text) || (SHORT_ORDINAL.test(text) && /[\dIVX]/.test(before)))
  );
}
