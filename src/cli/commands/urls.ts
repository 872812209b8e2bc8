import { collectFromSource } from '../../links/collector.js';
import { UrlCollector } from '../../urls/collector.js';
import type { UrlReference } from '../../urls/types.js';
import type { Command } from '../command.js';

// Every URL of a tag repeats the tag's name and `rel`, so a short page could fill a disk. What they
// have beyond an ordinary length is charged for each repeat.
const ORDINARY_LENGTH = 256;
const ALLOWANCE = 1024 * 1024;

export const urls: Command<UrlReference> = {
  summary: 'every URL that the page refers to',
  async run({ source, options, format, onText, print }) {
    const references = await collectFromSource(UrlCollector, source, options, onText);
    if (format !== 'plain') limitRepeats(references);
    await print(references);
  },
  offsetOf: ({ valueStart }) => valueStart,
  plain: ({ url, value }) => url ?? value,
  cells: (reference) => [
    `${reference.tag} ${reference.attribute}`.trimEnd(),
    urls.plain(reference),
  ],
};

function limitRepeats(references: UrlReference[]): void {
  let charged = 0;
  for (let index = 1; index < references.length; index++) {
    const { start, tag, rel } = references[index];
    if (start !== references[index - 1].start) continue;
    charged += Math.max(tag.length + rel.length - ORDINARY_LENGTH, 0);
  }
  if (charged <= ALLOWANCE) return;
  throw new Error(
    'A very long rel or tag name would be repeated for many URLs. --format plain prints only the URLs.',
  );
}
