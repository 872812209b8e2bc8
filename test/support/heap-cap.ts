// Runs a large case in a process of its own, so that running out of memory fails one test.

import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** For `test`, since a large case may take many seconds on a busy machine. */
export const LARGE = { timeout: 180_000 };

/**
 * Evaluates `expression` with the exports of `from` in scope: an entry point, or a built file such
 * as './dist/src/text/slices.js'. Gives its awaited value through JSON, or `{ refused: code }` for
 * a TaglexError. Any other error, and the end of the process, rejects.
 */
export async function underHeapCap(expression, { megabytes = 2048, from = 'taglex' } = {}) {
  const program = `
    Object.assign(globalThis, await import(${JSON.stringify(from)}));
    let outcome;
    try {
      outcome = await (${expression});
    } catch (error) {
      if (error.name !== 'TaglexError') throw error;
      outcome = { refused: error.code };
    }
    console.log(JSON.stringify(outcome ?? null));`;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [`--max-old-space-size=${megabytes}`, '--input-type=module', '--eval', program],
    { cwd: ROOT, timeout: LARGE.timeout },
  );
  return JSON.parse(stdout);
}
