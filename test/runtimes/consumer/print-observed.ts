import { observeAll } from './entry-points.js';

observeAll().then((observed) => process.stdout.write(JSON.stringify(observed)));
