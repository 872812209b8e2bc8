// What `text` and `markdown` share.

import type { extractMarkdown } from '../content/index.js';
import { parsePageFromStream } from '../page/parse.js';
import type { Job } from './command.js';

export async function proseOf(
  { source, options, flags }: Pick<Job<object>, 'source' | 'options' | 'flags'>,
  extract: typeof extractMarkdown,
): Promise<string> {
  const { main, select, exclude } = flags;
  const choices = {
    main,
    exclude,
    links: !flags['no-links'],
    images: !flags['no-images'],
    maxItems: options.maxItems,
  };
  const page = await parsePageFromStream(source, options);
  if (select === undefined) return extract(page, choices);
  const matches = page.querySelectorAll(select);
  if (matches.length === 0) throw new Error('Nothing matches --select');
  // A match inside another comes with that one.
  const outermost = matches.filter((match) => !match.parentElement?.closest(select));
  const kept = outermost.filter((match) => exclude === undefined || !match.closest(exclude));
  return kept
    .map((match) => extract(match, choices))
    .filter((part) => part !== '')
    .join('\n\n');
}
