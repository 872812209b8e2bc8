import type { Command } from '../command.js';

export const markdown: Command<{ markdown: string }> = {
  summary: 'the page as Markdown',
  isProse: true,
  async run({ source, options, print }) {
    const { parsePageFromStream } = await import('../../page/index.js');
    const { extractMarkdown } = await import('../../content/index.js');
    await print([{ markdown: extractMarkdown(await parsePageFromStream(source, options)) }]);
  },
  plain: (result) => result.markdown,
  plainKind: () => 'document',
  cells: (result) => [result.markdown],
};
