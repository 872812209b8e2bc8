import { observeImported } from './imported.js';

process.stdout.write(JSON.stringify(await observeImported()));
