// Runs the built command in a folder that lasts as long as the test file.

import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const MAIN = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), 'taglex-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function save(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
  return name;
}

/** `rows` is the output, if that is JSON Lines. */
export function run(args, input = '', nodeArgs = []) {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [...nodeArgs, MAIN, ...args],
      { cwd: folder, maxBuffer: 1e8 },
      (error, out, err) => {
        const rows = out.startsWith('{')
          ? out
              .trimEnd()
              .split('\n')
              .map((line) => JSON.parse(line))
          : [];
        resolve({ code: error?.code ?? 0, out, err, rows });
      },
    );
    child.stdin.end(input);
  });
}

export const ON_A_TERMINAL = [
  '--import',
  'data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true',
];

let sites = 0;

/** Saves contents by their paths in a new folder, and gives its name. */
export function saveSite(files) {
  const name = `site${++sites}`;
  for (const [path, content] of Object.entries(files)) save(`${name}/${path}`, content);
  return name;
}

/** Each finding of `taglex check` as `value: problem`. */
export function problemsOf({ rows }) {
  return rows.map(({ value, problem }) => `${value}: ${problem}`);
}

/** A page that links to each of these. */
export function linking(...values) {
  return values.map((value) => `<a href="${value}"></a>\n`).join('');
}
