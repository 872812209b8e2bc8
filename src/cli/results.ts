// Runs a command on one page, and gives each result its line and column.

import { resolveOptions } from '../input/options.js';
import { SourceReader } from '../input/stream.js';
import type { Source } from '../input/types.js';
import { LinkCollector } from '../links/anchors.js';
import { type CollectorClass, collectFromSource } from '../links/collector.js';
import type { Link, LinkOptions, UrlReference } from '../links/types.js';
import { UrlCollector } from '../links/urls.js';
import { LineIndex, type Position } from '../text/line-index.js';
import { readBatch } from '../tokens/tokenize.js';
import type { Token } from '../tokens/types.js';
import type { Command } from './arguments.js';

export type Result = Link | UrlReference | Token;

export interface Located extends Position {
  result: Result;
}

/** Tokens are handed over as they come. Links and URLs wait for the end, where a `<base>` may be. */
export async function readResults(
  command: Command,
  source: Source,
  options: LinkOptions,
  onResults: (results: Located[]) => Promise<void>,
): Promise<void> {
  const lines = new LineIndex();
  const onText = (text: string): void => lines.append(text);
  const locate = (result: Result): Located => {
    const { line, column } = lines.locate(result.start);
    return { line, column, result };
  };
  if (command !== 'tokens') {
    const Class: CollectorClass<Result[]> = command === 'links' ? LinkCollector : UrlCollector;
    return onResults((await collectFromSource(Class, source, options, onText)).map(locate));
  }
  const stream = new SourceReader(source, resolveOptions(options));
  stream.reader.scanner.onText = onText;
  await stream.readAll(async (reader) => {
    while (reader.advance()) {
      const tokens = readBatch(reader.scanner);
      await onResults(tokens.map(locate));
      lines.forgetBefore(tokens[tokens.length - 1].start);
    }
  });
}
