import { load } from 'cheerio';
import { cheerioJobs } from '../work/domhandler.js';
import { asText } from '../work/input.js';

export const jobs = cheerioJobs((html) => load(asText(html), { scriptingEnabled: false }));
