import type { Command } from '../command.js';

export const text: Command<{ text: string }> = {
  summary: 'the text that a browser shows',
  isProse: true,
  flags: ['main', 'select', 'exclude'],
  async run(job) {
    const { proseOf } = await import('../prose.js');
    const { extractText } = await import('../../content/index.js');
    await job.print([{ text: await proseOf(job, extractText) }]);
  },
  plain: (result) => result.text,
  plainKind: () => 'document',
  cells: (result) => [result.text],
};
