import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../bench/page/serve.js';

async function expectRefusal(words, problem) {
  const run = promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    'bench/page/start.ts',
    ...words,
  ]);
  await expect(run).rejects.toMatchObject({
    code: 2,
    stderr: `${problem}\nUsage: npm run bench:page -- [port]\n`,
  });
}

test.each(['http', '65536', '80.5'])('the benchmark page refuses the port %s', (port) =>
  expectRefusal([port], `A port is a number from 0 to 65535, not "${port}".`),
);

test('the benchmark page says that its port is in use', async () => {
  const other = await listen((_, response) => response.end());
  onTestFinished(other.close);
  const { port } = new URL(other.url);
  await expectRefusal(
    [port],
    `Port ${port} is in use. Choose another, or give none for any free one.`,
  );
});
