import { Parser } from 'taglex/events';
import type { Jobs } from '../work/types.js';
import { EventReader } from '../work/use.js';

export const jobs = {
  events(html) {
    const reader = new EventReader();
    new Parser(reader).end(html);
    return reader.use();
  },
} satisfies Jobs;
