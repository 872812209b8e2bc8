import { fromHtml } from 'hast-util-from-html';
import { walk } from '../work/hast.js';
import { asText } from '../work/input.js';
import type { Jobs } from '../work/types.js';

export const jobs = { hast: (html) => walk(fromHtml(asText(html))) } satisfies Jobs;
