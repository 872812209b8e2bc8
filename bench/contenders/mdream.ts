// mdream's native build. Its binding takes bytes as they are, which its public function does not.

import type { Html, Jobs } from '../work/types.js';

interface Binding {
  htmlToMarkdown(html: string, options?: object): { markdown: string };
  htmlToMarkdownBytes(html: Uint8Array, options?: object): { markdown: string };
}

const binding: Binding = await import(
  new URL('../napi/index.mjs', import.meta.resolve('mdream')).href
);

function convert(html: Html, options?: object): string {
  if (typeof html === 'string') return binding.htmlToMarkdown(html, options).markdown;
  return binding.htmlToMarkdownBytes(html, options).markdown;
}

export const jobs = {
  markdown: (html) => convert(html),
  text: (html) => convert(html, { format: 'text' }),
} satisfies Jobs;
