// Starts the process that measures one cell: Node, Bun, Go, or a command on a folder.

import { execFileSync, spawnSync } from 'node:child_process';
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findInput } from './inputs.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'taglex-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

function succeeds(program, args, env) {
  return spawnSync(program, args, { env: { ...process.env, ...env } }).status === 0;
}

const GO_PEER = join(scratch, 'go-peer');
const hasGo = succeeds('go', ['build', '-o', GO_PEER, here('contenders/peer.go')], {
  GO111MODULE: 'off',
  GOPATH: process.env.GOPATH ?? '/usr/share/gocode',
});
const BUN = [here('../test/runtimes/node_modules/.bin/bun'), 'bun'].find((path) =>
  succeeds(path, ['--version']),
);

export const MISSING_PEERS = [...(hasGo ? [] : ['go']), ...(BUN ? [] : ['bun'])];

const folders = new Map();

/** Writes an input's pages to disk, for the programs that read them from there. */
function folderOf(inputName) {
  if (!folders.has(inputName)) {
    const path = join(scratch, `input-${folders.size}`);
    const pages = findInput(inputName).read();
    mkdirSync(path);
    for (const [index, page] of pages.entries()) writeFileSync(join(path, `${index}.html`), page);
    folders.set(inputName, { path, size: pages.reduce((sum, page) => sum + page.length, 0) });
  }
  return folders.get(inputName);
}

function measureCommand(contender, inputName) {
  const { path, size } = folderOf(inputName);
  const args =
    contender === 'taglex'
      ? [here('../dist/node/cli.js'), 'links', path]
      : [here('contenders/htmlparser2-command.js'), path, findInput(inputName).encoding ?? 'utf-8'];
  const outputPath = join(scratch, 'output');
  const times = [1, 2, 3].map(() => {
    const output = openSync(outputPath, 'w');
    const start = performance.now();
    execFileSync(process.execPath, args, { stdio: ['ignore', output, 'ignore'] });
    const time = performance.now() - start;
    closeSync(output);
    return time;
  });
  const count = readFileSync(outputPath, 'latin1').split('\n').length - 1;
  return { speed: size / times.sort((first, second) => first - second)[1] / 1000, count };
}

/** `{ speed, count, refusedPages }`, or undefined if the contender cannot take this input. */
export function measure({ contender, job, input, form, milliseconds }) {
  if (job === 'command') return measureCommand(contender, input);
  const isNative = contender === 'go' || contender === 'bun';
  if (
    MISSING_PEERS.includes(contender) ||
    (isNative && (form !== 'bytes' || findInput(input).encoding))
  ) {
    return undefined;
  }
  const time = String(milliseconds);
  const output =
    contender === 'go'
      ? execFileSync(GO_PEER, [job, folderOf(input).path, time])
      : execFileSync(contender === 'bun' ? BUN : process.execPath, [
          here('measure.js'),
          contender,
          job,
          input,
          form,
          time,
        ]);
  return JSON.parse(output);
}
