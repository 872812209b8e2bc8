// mdream's native build, without the wrapper in `mdream`.

import { createRequire } from 'node:module';
import { inProject } from '../project.js';
import { asText } from '../work/input.js';
import type { Html, Jobs } from '../work/types.js';

interface Binding {
  htmlToMarkdown(html: string, options?: object): { markdown: string };
}

const require = createRequire(inProject('bench/native/package.json'));
const binding: Binding = require('@mdream/rust-linux-x64-gnu');

function convert(html: Html, options?: object): string {
  return binding.htmlToMarkdown(asText(html), options).markdown;
}

export const jobs = {
  markdown: (html) => convert(html),
  text: (html) => convert(html, { format: 'text' }),
} satisfies Jobs;
