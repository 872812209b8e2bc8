import { extractFromSource } from '../../extract/extraction.js';
import { urlRecipe } from '../../urls/extract.js';
import type { UrlReference } from '../../urls/types.js';
import type { Command } from '../command.js';

export const urls: Command<UrlReference> = {
  summary: 'every URL that the page refers to',
  async run({ source, options, onText, print }) {
    const findings = await extractFromSource(urlRecipe(options), source, options, onText);
    await print(findings.map(({ reference }) => reference));
  },
  offsetOf: ({ valueStart }) => valueStart,
  plain: ({ url, value }) => url ?? value,
  cells: (reference) => [
    `${reference.tag} ${reference.attribute}`.trimEnd(),
    reference.url ?? reference.value,
  ],
};
