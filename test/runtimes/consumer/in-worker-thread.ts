import { Worker } from 'node:worker_threads';
import { tokenize } from 'taglex';

// The worker must get an instance of its own while this thread holds one.
tokenize('<p>');
new Worker(new URL('./print-observed.js', import.meta.url));
