import type { Metadata } from '../../content/metadata/types.js';
import { extractFromSource } from '../../extract/extraction.js';
import { withinStringLimit } from '../../text/string-limit.js';
import type { Command } from '../command.js';

export const metadata: Command<Metadata> = {
  summary: 'the title, <meta> and <link> elements and JSON-LD, as JSON',
  isProse: true,
  async run({ source, options, print }) {
    const { METADATA } = await import('../../content/metadata/from-excerpt.js');
    await print([await extractFromSource(METADATA, source, options)]);
  },
  plain: (result) => withinStringLimit(() => JSON.stringify(result, null, 2)),
  cells: ({ lang, title, description }) => [lang, title, description],
};
