import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { serveSite } from '../support/site.js';

const EXAMPLES = fileURLToPath(new URL('../../examples/crawl', import.meta.url));

// Whatever these functions make goes when the test ends.

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'taglex-crawl-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function serve(routes) {
  const site = await serveSite(routes);
  onTestFinished(site.close);
  return site.origin;
}

export async function start(program, args, options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
  await once(child, 'spawn');
  const exit = once(child, 'exit');
  async function kill() {
    child.kill('SIGKILL');
    await exit;
  }
  onTestFinished(kill);
  return { stdout: child.stdout, exit, kill };
}

export function startExample(file, args, env) {
  const options = { cwd: EXAMPLES, env: { ...process.env, ...env } };
  return start(process.execPath, ['--import', 'tsx', file, ...args], options);
}

export async function outputOf({ stdout, exit }) {
  const [output, [code]] = await Promise.all([text(stdout), exit]);
  expect(code, output).toBe(0);
  return output;
}

/** A route whose body has a character for each byte. */
export function bytesAs(contentType, body) {
  return (_, response) =>
    response.writeHead(200, { 'content-type': contentType }).end(body, 'latin1');
}

export function redirectTo(location) {
  return (_, response) => response.writeHead(302, { location }).end();
}
