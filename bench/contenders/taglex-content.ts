import { extractMarkdown, extractMetadata, extractText } from 'taglex/content';
import type { Jobs } from '../work/types.js';
import { useMetadata } from '../work/use.js';

export const jobs = {
  text: (html) => extractText(html),
  mainText: (html) => extractText(html, { main: true }),
  markdown: (html) => extractMarkdown(html),
  metadata: (html) => useMetadata(extractMetadata(html)),
} satisfies Jobs;
