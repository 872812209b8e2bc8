import { writeFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { observeAll } from './entry-points.js';

// The inputs come from outside Jest's sandbox, whose globals stay as Jest set them.
test('observes', async () => {
  const observed = await observeAll(runInThisContext('globalThis'));
  writeFileSync('observed.json', JSON.stringify({ hasDom: 'document' in globalThis, observed }));
}, 100_000);
