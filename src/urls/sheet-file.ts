// A style sheet that is a document of its own, and not the text of a `style` element.

import { readUnits } from '#text-transfer';
import { append } from '../built-ins.js';
import { toBytes } from '../input/bytes.js';
import { parseContentType } from '../input/content-type.js';
import { declaredEncoding } from '../input/decoder.js';
import { resolveOptions } from '../input/options.js';
import { Reader } from '../input/reader.js';
import type { Input } from '../input/types.js';
import { createResolver, parseAddress } from '../resolve/resolve.js';
import { TextBuilder } from '../text/text-builder.js';
import { CSS } from './css.js';
import type { Slot } from './syntax.js';
import type { UrlOptions, UrlReference } from './types.js';

export const CSS_TYPE = 'text/css';

/** It counts only in exactly this spelling, and within so many bytes. */
const CHARSET_RULE = /^@charset "([^"]*)";/;
const CHARSET_REACH = 1024;

export interface SheetFile {
  readonly text: string;
  /** It has read all of the input. */
  readonly reader: Reader;
  readonly references: UrlReference[];
}

export function isStyleSheet(
  options: UrlOptions | undefined,
): options is UrlOptions & { contentType: string } {
  const type = options?.contentType;
  return typeof type === 'string' && parseContentType(type).essence === CSS_TYPE;
}

export function readSheetFile(input: Input, options: UrlOptions): SheetFile {
  // As one token of plain text it gets the decoding, the warnings and the limits of a page.
  const settings = resolveOptions({ ...options, context: 'plaintext' });
  const encoding =
    settings.encoding ?? settings.headerEncoding ?? charsetOf(input) ?? settings.defaultEncoding;
  const reader = Reader.ofWhole(input, { ...settings, encoding });
  const pieces = new TextBuilder();
  reader.listen((piece) => pieces.append(piece));
  while (reader.advance());
  const text = pieces.take();

  const { budget } = reader;
  const address = parseAddress(options.baseUrl);
  const resolve =
    address && createResolver(address, undefined, () => reader.settleEncoding(), budget);
  const references: UrlReference[] = [];
  function take({ url: value, start: valueStart, end: valueEnd }: Slot): void {
    budget.hold(1, 0, 'URLs');
    const reference = {
      value,
      tag: 'style',
      attribute: '',
      rel: '',
      start: 0,
      valueStart,
      valueEnd,
    };
    append(references, resolve ? Object.assign(reference, { url: resolve(value) }) : reference);
  }
  CSS.find(text, { take });
  return { text, reader, references };
}

function charsetOf(input: Input): string | undefined {
  if (typeof input === 'string') return undefined;
  const label = CHARSET_RULE.exec(readUnits(toBytes(input).subarray(0, CHARSET_REACH)))?.[1];
  return label === undefined ? undefined : declaredEncoding(label);
}
