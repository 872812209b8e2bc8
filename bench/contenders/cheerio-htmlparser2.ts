// cheerio on its other parser, which does not follow the Standard's tree rules.

import { load } from 'cheerio/slim';
import { cheerioJobs } from '../work/domhandler.js';
import { asText } from '../work/input.js';

export const jobs = cheerioJobs((html) => load(asText(html)));
