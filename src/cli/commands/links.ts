import { extractFromSource } from '../../extract/extraction.js';
import { LINKS } from '../../links/anchors.js';
import type { Link } from '../../links/types.js';
import type { Command } from '../command.js';

export const links: Command<Link> = {
  summary: 'each link, with its text',
  run: async ({ source, options, onText, print }) =>
    print(await extractFromSource(LINKS, source, options, onText)),
  offsetOf: ({ start }) => start,
  plain: ({ url, href }) => url ?? href,
  cells: (link) => [link.url ?? link.href, link.label],
};
