// A style sheet is searched in one piece, so its stream is gathered first.

import { TaglexError } from '../errors.js';
import { resolveOptions } from '../input/options.js';
import { isResponse } from '../input/stream.js';
import type { Source } from '../input/types.js';
import { isStyleSheet, readSheetFile } from '../urls/sheet-file.js';
import type { UrlOptions, UrlReference } from '../urls/types.js';

/** Undefined unless the source is a style sheet. */
export async function urlsOfSheet(
  source: Source,
  given: UrlOptions,
  onText: ((text: string) => void) | undefined,
): Promise<UrlReference[] | undefined> {
  const response = isResponse(source) ? source : undefined;
  const options = response
    ? {
        ...given,
        baseUrl: given.baseUrl ?? response.url,
        contentType: given.contentType ?? response.headers.get('content-type'),
      }
    : given;
  if (!isStyleSheet(options)) return undefined;
  const chunks = (response ? (response.body ?? []) : source) as AsyncIterable<Uint8Array>;
  const bytes = await gather(chunks, resolveOptions(options).maxTokenSize);
  const { text, references } = readSheetFile(bytes, options);
  onText?.(text);
  return references;
}

async function gather(chunks: AsyncIterable<Uint8Array>, limit: number): Promise<Uint8Array> {
  const copies: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) {
      throw new TaglexError(
        'token-too-large',
        `The style sheet is larger than ${limit} bytes. The maxTokenSize option sets the limit.`,
      );
    }
    copies.push(Buffer.from(chunk));
  }
  return Buffer.concat(copies);
}
