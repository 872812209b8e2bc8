import type { Command } from '../command.js';

export const markdown: Command<{ markdown: string }> = {
  summary: 'the page as Markdown',
  isProse: true,
  flags: ['main', 'select', 'exclude', 'no-links', 'no-images'],
  async run(job) {
    const { proseOf } = await import('../prose.js');
    const { extractMarkdown } = await import('../../content/index.js');
    await job.print([{ markdown: await proseOf(job, extractMarkdown) }]);
  },
  plain: (result) => result.markdown,
  plainKind: () => 'document',
  cells: (result) => [result.markdown],
};
