import TurndownService from 'turndown';
import { asText } from '../work/input.js';
import type { Jobs } from '../work/types.js';

const service = new TurndownService({ headingStyle: 'atx', codeBlockStyle: 'fenced' });
service.remove(['script', 'style', 'title']);

export const jobs = { markdown: (html) => service.turndown(asText(html)) } satisfies Jobs;
