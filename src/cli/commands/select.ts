import type { PageElement } from '../../page/types.js';
import { collapseWhitespace } from '../../text/whitespace.js';
import type { Command, Job } from '../command.js';
import { singleLine } from '../printable.js';

type Content = { text: string } | { html: string } | { value: string };
type Match = { tag: string; start: number; end: number } & Content;

/** Matches may nest, so together they can be hundreds of times as long as their page. */
const MOST_HELD = 1024 * 1024;

export const select: Command<Match> = {
  summary: 'each element that matches, with its text, its HTML or an attribute',
  operand: 'selector',
  isOutOfOrder: true,
  async checkOperand(selector) {
    (await import('../../selectors/index.js')).compileSelector(selector);
  },
  async run(job) {
    const { readPage } = await import('../../page/parse.js');
    const page = await readPage(job.source, job.options, job.onText);
    const matches: Match[] = [];
    let held = 0;
    for (const element of page.querySelectorAll(job.operand)) {
      const content = contentOf(element, job);
      if (content === undefined) continue;
      matches.push({ tag: element.localName, ...content, start: element.start, end: element.end });
      held += 1 + stringOf(content).length;
      if (held < MOST_HELD) continue;
      await job.print(matches.splice(0));
      held = 0;
    }
    await job.print(matches);
  },
  offsetOf: ({ start }) => start,
  plain: (match) => ('text' in match ? collapseWhitespace(match.text) : stringOf(match)),
  escapeWhenPiped: singleLine,
  cells: (match) => [match.tag, select.plain(match)],
};

/** Undefined for an element that lacks the attribute. */
function contentOf(element: PageElement, { attribute, html }: Job<Match>): Content | undefined {
  if (attribute === undefined)
    return html ? { html: element.outerHTML } : { text: element.textContent };
  const value = element.getAttribute(attribute);
  return value === null ? undefined : { value };
}

function stringOf(content: Content): string {
  if ('text' in content) return content.text;
  return 'html' in content ? content.html : content.value;
}
