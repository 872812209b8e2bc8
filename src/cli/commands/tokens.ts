import { resolveOptions } from '../../input/options.js';
import { SourceReader } from '../../input/stream.js';
import { serializeToken } from '../../tokens/serialize.js';
import { readBatch } from '../../tokens/tokenize.js';
import type { Token } from '../../tokens/types.js';
import type { Command } from '../command.js';

const LONGEST_EXCERPT = 100;

export const tokens: Command<Token> = {
  summary: 'every token',
  run({ source, options, onText, print }) {
    const stream = new SourceReader(source, resolveOptions(options));
    stream.reader.listen(onText);
    return stream.readAll(async (reader) => {
      while (reader.advance()) await print(readBatch(reader.batch));
    });
  },
  offsetOf: ({ start }) => start,
  plain: serializeToken,
  cells: (token) => [token.type, excerptOf(serializeToken(token))],
};

function excerptOf(html: string): string {
  if (html.length <= LONGEST_EXCERPT) return html;
  return `${html.slice(0, LONGEST_EXCERPT).toWellFormed()}…`;
}
