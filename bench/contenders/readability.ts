import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import { asText } from '../work/input.js';
import type { Jobs } from '../work/types.js';

/** Its text is read from the elements, so it need not write them out. */
const OPTIONS = { serializer: () => '' };

export function mainText(html: string): string {
  return new Readability(parseHTML(html).document, OPTIONS).parse()?.textContent ?? '';
}

export const jobs = { mainText: (html) => mainText(asText(html)) } satisfies Jobs;
