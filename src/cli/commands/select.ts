import { collapseWhitespace } from '../../text/whitespace.js';
import type { Command } from '../command.js';
import type { Match } from '../matches.js';

/** Matches may nest, so together they can be hundreds of times as long as their page. */
const MOST_HELD = 1024 * 1024;

export const select: Command<Match> = {
  summary: 'each element that matches, with its text, its HTML or attributes',
  operand: 'selector',
  flags: ['attribute', 'html'],
  isOutOfOrder: true,
  async run(job) {
    const { findMatches } = await import('../matches.js');
    const matches: Match[] = [];
    let held = 0;
    for (const match of await findMatches(job)) {
      matches.push(match);
      held += stringsOf(match).reduce((length, each) => length + each.length, 1);
      if (held < MOST_HELD) continue;
      await job.print(matches.splice(0));
      held = 0;
    }
    await job.print(matches);
  },
  offsetOf: ({ start }) => start,
  plain: (match) => ('text' in match ? collapseWhitespace(match.text) : stringsOf(match)),
  plainKind: (match) => ('html' in match ? 'document' : 'line'),
  cells: (match) => [match.tag, select.plain(match)].flat(),
};

function stringsOf(match: Match): string[] {
  if ('text' in match) return [match.text];
  if ('html' in match) return [match.html];
  if ('value' in match) return [match.url ?? match.value];
  return Object.entries(match.values).map(([name, value]) => match.urls?.[name] ?? value ?? '');
}
