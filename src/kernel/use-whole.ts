import { SPELLED } from '../generated/whole-kernel.js';
import { offerCode } from './instance.js';

offerCode(SPELLED, true);
