// The main entry point imports this, except in Node, where size does not matter: see assembly/whole.ts.

import { SPELLED } from '../generated/small-kernel.js';
import { offerCode } from './instance.js';

offerCode(SPELLED, false);
