import { toBytes } from './bytes.js';
import { Decoder, invalidEncodingWarning, isAsciiCompatible } from './decoder.js';
import { encodingFromOutside, encodingOfWhole, unmarkedUtf16Warning } from './encoding-choice.js';
import { resolveOptions } from './options.js';
import type { Options } from './types.js';

/** The text of a page, which the offsets of its tokens index. A byte-order mark is kept. */
export function decodeHtml(bytes: Uint8Array | ArrayBuffer, options?: Options): string {
  const settings = resolveOptions(options);
  const input = toBytes(bytes, 'a Uint8Array or an ArrayBuffer');
  const encoding = encodingOfWhole(input, settings);
  const decoder = new Decoder(encoding);
  const text = decoder.decode(input, true);
  const isUnlabelled =
    encodingFromOutside(input, settings) === undefined && isAsciiCompatible(encoding);
  const warning =
    (isUnlabelled ? unmarkedUtf16Warning(input) : undefined) ??
    (decoder.sawInvalidBytes ? invalidEncodingWarning(encoding) : undefined);
  if (warning !== undefined) settings.onWarning?.(warning);
  return text;
}
