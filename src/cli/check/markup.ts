import { findParseErrors } from '../../parse-errors/find.js';
import { PLAIN_WORDS } from '../../parse-errors/plain-words.js';
import type { LineIndex } from '../../text/line-index.js';
import { detach } from '../../text/own-strings.js';
import type { UrlOptions } from '../../urls/types.js';
import type { MarkupError } from './report.js';

/** The text is decoded, and its warnings have been given. */
export function findIn(text: string, options: UrlOptions, lines: LineIndex): MarkupError[] {
  return findParseErrors(text, { ...options, onWarning: undefined }).map(({ code, start, end }) => {
    const { line, column } = lines.locate(start);
    return {
      code,
      message: PLAIN_WORDS[code],
      value: detach(text.slice(start, end)),
      line,
      column,
    };
  });
}
