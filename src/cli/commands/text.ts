import type { Command } from '../command.js';

export const text: Command<{ text: string }> = {
  summary: 'the text that a browser shows',
  isProse: true,
  async run({ source, options, print }) {
    const { parsePageFromStream } = await import('../../page/index.js');
    const { extractText } = await import('../../content/index.js');
    await print([{ text: extractText(await parsePageFromStream(source, options)) }]);
  },
  plain: (result) => result.text,
  plainKind: () => 'document',
  cells: (result) => [result.text],
};
