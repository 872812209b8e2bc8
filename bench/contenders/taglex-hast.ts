import { fromHtml } from 'taglex/hast';
import { walk } from '../work/hast.js';
import type { Jobs } from '../work/types.js';

export const jobs = { hast: (html) => walk(fromHtml(html)) } satisfies Jobs;
