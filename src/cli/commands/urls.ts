import { extractFromSource } from '../../extract/extraction.js';
import { urlRecipe } from '../../urls/extract.js';
import type { UrlReference } from '../../urls/types.js';
import type { Command } from '../command.js';
import { urlsOfSheet } from '../sheets.js';

export const urls: Command<UrlReference> = {
  summary: 'every URL that the page or style sheet refers to',
  readsSheets: true,
  async run({ source, options, onText, print }) {
    const ofSheet = await urlsOfSheet(source, options, onText);
    if (ofSheet !== undefined) return print(ofSheet);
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
