import { toBytes } from './bytes.js';
import { Decoder } from './decoder.js';
import { encodingOfWhole, markedEncoding } from './encoding-choice.js';
import { resolveOptions } from './options.js';
import type { Options } from './types.js';
import { invalidBytesWarning, wideEncodingWarning } from './warnings.js';

/** The text of a page, which the offsets of its tokens index. A byte-order mark is kept. */
export function decodeHtml(bytes: Uint8Array | ArrayBuffer, options?: Options): string {
  const settings = resolveOptions(options);
  const input = toBytes(bytes, 'a Uint8Array or an ArrayBuffer');
  const encoding = encodingOfWhole(input, settings);
  const decoder = new Decoder(encoding);
  const text = decoder.decode(input, true);
  const hasMark = markedEncoding(input) !== undefined;
  const warning =
    wideEncodingWarning(input, settings) ??
    (decoder.sawInvalidBytes ? invalidBytesWarning(encoding, hasMark) : undefined);
  if (warning !== undefined) settings.onWarning?.(warning);
  return text;
}
