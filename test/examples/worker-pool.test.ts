import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const RECIPE = fileURLToPath(new URL('../../examples/worker-pool.js', import.meta.url));

test('the worker-pool recipe reports each page of a folder, in order, over several batches', () => {
  const folder = mkdtempSync(join(tmpdir(), 'taglex-pool-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'nested'));
  writeFileSync(join(folder, 'notes.txt'), '<a href=/>not a page</a>');
  const expected = Array.from({ length: 100 }, (_, index) => {
    const path = join(folder, 'nested', `${1000 + index}.html`);
    writeFileSync(path, `${'<a href=/>text</a>'.repeat(index)}<a href=/><img></a>`);
    return { path, links: index + 1, unlabelled: 1 };
  });

  const output = execFileSync(process.execPath, [RECIPE, folder], { encoding: 'utf8' });

  expect(
    output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(expected);
});
