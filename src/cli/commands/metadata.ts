import type { Metadata } from '../../content/metadata/types.js';
import { extractFromSource } from '../../extract/extraction.js';
import { withinStringLimit } from '../../text/string-limit.js';
import type { Command } from '../command.js';

/** Deeper JSON is printed on one line, or its indentation could be hundreds of times its size. */
const DEEPEST_INDENT = 16;

export const metadata: Command<Metadata> = {
  summary: 'the title, <meta> and <link> elements and JSON-LD, as JSON',
  isProse: true,
  async run({ source, options, print }) {
    const { METADATA } = await import('../../content/metadata/from-excerpt.js');
    await print([await extractFromSource(METADATA, source, options)]);
  },
  plain: (result) =>
    withinStringLimit(() =>
      JSON.stringify(result, null, isShallow(result, DEEPEST_INDENT) ? 2 : 0),
    ),
  plainKind: () => 'document',
  cells: ({ lang, title, description }) => [lang, title, description],
};

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((member) => isShallow(member, depth - 1));
}
