import { describe, expect, test } from 'vitest';
import { linking, run, saveSite } from '../support/command.js';

/** Makes the command see so many cores, and print a line for each thread that it starts. */
function withCores(count) {
  const code = `
    import os from 'node:os';
    import { syncBuiltinESMExports } from 'node:module';
    os.availableParallelism = () => ${count};
    syncBuiltinESMExports();
    process.on('worker', () => process.stderr.write('thread\\n'));`;
  return ['--import', `data:text/javascript,${encodeURIComponent(code)}`];
}

describe('a large folder', () => {
  const comment = `<!--${'x'.repeat(100_000)}-->`;
  const pages = Array.from({ length: 300 }, (_, at) => [
    `${at}.html`,
    `<h1 id=h${at}>Page ${at}</h1>${comment}${linking(`${299 - at}.html#h${at % 2 ? 299 - at : 'x'}`)}`,
  ]);
  const site = saveSite({
    ...Object.fromEntries(pages),
    '150-not-html.html': '%PDF-1.7\n',
    '151-with-a-warning.html': Buffer.from('<a href=café>café</a>', 'latin1'),
    '152-long-output.html': linking('0.html').repeat(40_000),
    '153-large.html': comment.repeat(50) + linking('gone'),
  });

  test.each([['check'], ['links'], ['markdown'], ['select', 'a, h1']])(
    'gives the same output for %s on three threads as on one',
    async (...command) => {
      const alone = await run([...command, site], '', withCores(1));
      const shared = await run([...command, site], '', withCores(3));

      expect(alone.rows.length).toBeGreaterThan(150);
      expect(alone.err).toMatch(/150-not-html.*\n.*151-with-a-warning/);
      expect(shared.err).toBe(`thread\nthread\n${alone.err}`);
      expect(shared.out === alone.out).toBe(true);
      expect([shared.code, alone.code]).toEqual([1, 1]);
    },
  );
});

test.each(['check', 'links'])('a small folder starts no thread for %s', async (command) => {
  const pages = Array.from({ length: 100 }, (_, at) => [`${at}.html`, 'text '.repeat(10_000)]);
  const { code, err } = await run([command, saveSite(Object.fromEntries(pages))], '', withCores(8));

  expect([code, err.includes('thread')]).toEqual([0, false]);
});
