import { TextBuilder } from '../text/text-builder.js';
import { toBytes } from './bytes.js';
import { Decoder } from './decoder.js';
import { choiceForWhole } from './encoding-choice.js';
import { resolveOptions } from './options.js';
import type { EncodingChoice, Options } from './types.js';
import { invalidBytesWarning, wideEncodingWarning } from './warnings.js';

const BYTES = 'a Uint8Array or an ArrayBuffer';
/** Each decoder fails in its own way on a result that is too long, so none is given more. */
const PART_SIZE = 16 * 1024 * 1024;

/** The encoding in which every function reads these bytes, and what decided it. */
export function encodingOf(bytes: Uint8Array | ArrayBuffer, options?: Options): EncodingChoice {
  const { name, source } = choiceForWhole(toBytes(bytes, BYTES), resolveOptions(options));
  return { name, source };
}

/** The text of a page, which the offsets of its tokens index. A byte-order mark is kept. */
export function decodeHtml(bytes: Uint8Array | ArrayBuffer, options?: Options): string {
  const settings = resolveOptions(options);
  const input = toBytes(bytes, BYTES);
  const { name, source } = choiceForWhole(input, settings);
  const decoder = new Decoder(name);
  const text = new TextBuilder();
  for (let start = 0; start < input.length; start += PART_SIZE) {
    const end = start + PART_SIZE;
    text.append(decoder.decode(input.subarray(start, end), end >= input.length));
  }
  const warning =
    wideEncodingWarning(input, settings) ??
    (decoder.sawInvalidBytes ? invalidBytesWarning(name, source === 'bom') : undefined);
  if (warning !== undefined) settings.onWarning?.(warning);
  return text.take();
}
