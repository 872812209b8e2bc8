import { LinkCollector } from '../../links/anchors.js';
import { collectFromSource } from '../../links/collector.js';
import type { Link } from '../../links/types.js';
import type { Command } from '../command.js';

export const links: Command<Link> = {
  summary: 'each link, with its text',
  run: async ({ source, options, onText, print }) =>
    print(await collectFromSource(LinkCollector, source, options, onText)),
  offsetOf: ({ start }) => start,
  plain: ({ url, href }) => url ?? href,
  cells: (link) => [links.plain(link), link.label],
};
