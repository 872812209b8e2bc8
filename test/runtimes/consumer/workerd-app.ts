import { observeAll } from './entry-points.js';
import { failureOfFirstCall } from './first-call.js';

export default {
  async test() {
    console.log(JSON.stringify(failureOfFirstCall() ?? (await observeAll())));
  },
};
