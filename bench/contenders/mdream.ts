// mdream's native build. It takes bytes as they are, which the wrapper in `mdream` does not.

import { createRequire } from 'node:module';
import { inProject } from '../project.js';
import type { Html, Jobs } from '../work/types.js';

interface Binding {
  htmlToMarkdown(html: string, options?: object): { markdown: string };
  htmlToMarkdownBytes(html: Uint8Array, options?: object): { markdown: string };
}

const require = createRequire(inProject('bench/native/package.json'));
const binding: Binding = require('@mdream/rust-linux-x64-gnu');

function convert(html: Html, options?: object): string {
  if (typeof html === 'string') return binding.htmlToMarkdown(html, options).markdown;
  return binding.htmlToMarkdownBytes(html, options).markdown;
}

export const jobs = {
  markdown: (html) => convert(html),
  text: (html) => convert(html, { format: 'text' }),
} satisfies Jobs;
