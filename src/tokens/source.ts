// For features that look at the source of tokens or nodes.

import { Flag } from '../../assembly/layout.js';
import { TextMode } from '../../assembly/terms.js';
import { toBytes } from '../input/bytes.js';
import { decodeHtml } from '../input/decode-html.js';
import type { Input, Options } from '../input/types.js';
import { isVerbatim } from '../kernel/records.js';
import type { Tokenizer } from './tokenizer.js';

/** The text that offsets index. */
export function sourceOf(input: Input, options: Options | undefined): string {
  return typeof input === 'string' ? input : decodeHtml(toBytes(input), options);
}

/** Of the current text token. Scripts and plaintext count as raw text. */
export function textModeAt({ head }: Tokenizer): TextMode {
  if (isVerbatim(head)) return TextMode.RawText;
  return (head & Flag.Rcdata) === 0 ? TextMode.Data : TextMode.Rcdata;
}
