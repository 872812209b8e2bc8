import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

test('results do not keep their pages, and a huge token is given back', () => {
  const script = fileURLToPath(new URL('../support/retained-memory.ts', import.meta.url));
  const output = execFileSync(process.execPath, ['--expose-gc', '--import', 'tsx', script]);
  const { 'the pages themselves': pages, ...retained } = JSON.parse(output);
  expect(pages).toBeGreaterThan(55);
  expect(Object.keys(retained)).toHaveLength(8);
  for (const [job, megabytes] of Object.entries(retained))
    expect.soft(megabytes, job).toBeLessThan(8);
});
