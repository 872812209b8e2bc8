import type { LineIndex } from '../../text/line-index.js';
import type { UrlOptions } from '../../urls/types.js';
import type { MarkupError } from './report.js';

export function findIn(_text: string, _options: UrlOptions, _lines: LineIndex): MarkupError[] {
  return [];
}
