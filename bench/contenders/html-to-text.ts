import { compile } from 'html-to-text';
import { asText } from '../work/input.js';
import type { Jobs } from '../work/types.js';

/** Compiled once, and without the wrapping, addresses and images that the others do not write. */
const convert = compile({
  wordwrap: false,
  limits: { maxInputLength: Number.POSITIVE_INFINITY },
  selectors: [
    { selector: 'a', format: 'inline' },
    { selector: 'img', format: 'skip' },
  ],
});

export const jobs = { text: (html) => convert(asText(html)) } satisfies Jobs;
