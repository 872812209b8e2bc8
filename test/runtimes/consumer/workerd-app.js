import { failureOfFirstCall } from './first-call.js';
import { observeImported } from './imported.js';

export default {
  async test() {
    console.log(JSON.stringify(failureOfFirstCall() ?? (await observeImported())));
  },
};
