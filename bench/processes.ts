// Starts the process that measures one cell: this runtime, Bun, Go, or a command on a folder.

import { spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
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
import { CONTENDERS, type ContenderName } from './contenders.js';
import { findInput, sizeOf } from './inputs.js';
import { JOBS } from './jobs.js';
import { median } from './median.js';
import { inProject } from './project.js';
import type { Cell, Measurement } from './results.js';

const compiled = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'taglex-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

const GO_PEER = join(scratch, 'go-peer');
const OWN_BUN = inProject('test/runtimes/node_modules/.bin/bun');
const BUN = existsSync(OWN_BUN) ? OWN_BUN : 'bun';

function succeeds(program: string, args: string[], env?: NodeJS.ProcessEnv): boolean {
  return spawnSync(program, args, { env: { ...process.env, ...env } }).status === 0;
}

function buildGoPeer(): boolean {
  return succeeds('go', ['build', '-o', GO_PEER, inProject('bench/contenders/peer.go')], {
    GO111MODULE: 'off',
    GOPATH: process.env.GOPATH ?? '/usr/share/gocode',
  });
}

/** Gets a contender ready. Returns what it lacks, if it cannot take part. */
export function prepare(contender: ContenderName): string | undefined {
  const module = compiled(`contenders/${contender}.js`);
  switch (contender) {
    case 'go':
      return buildGoPeer() ? undefined : 'it needs Go and golang.org/x/net';
    case 'bun':
      return succeeds(BUN, ['--version']) ? undefined : 'run npm ci --prefix test/runtimes';
    case 'mdream':
      return succeeds(process.execPath, [module])
        ? undefined
        : 'on Linux x64, run npm ci --prefix bench/native';
    default:
      return existsSync(module) ? undefined : 'it has no module in bench/contenders';
  }
}

export function canTake({ contender, input, form }: Cell): boolean {
  if (form === 'string') return contender !== 'go';
  return !CONTENDERS[contender].needsUtf8 || findInput(input).encoding === undefined;
}

interface Folder {
  path: string;
  size: number;
}

const folders = new Map<string, Folder>();

/** Writes an input's pages to disk, for the programs that read them from there. */
function folderOf(input: string): Folder {
  const written = folders.get(input);
  if (written !== undefined) return written;
  const path = join(scratch, `input-${folders.size}`);
  const pages = findInput(input).read();
  mkdirSync(path);
  for (const [index, page] of pages.entries()) writeFileSync(join(path, `${index}.html`), page);
  const folder = { path, size: sizeOf(pages) };
  folders.set(input, folder);
  return folder;
}

function measureCommand({ contender, input }: Cell): Measurement | undefined {
  const { path, size } = folderOf(input);
  const args =
    contender === 'taglex'
      ? [inProject('dist/node/cli.js'), 'links', path]
      : [compiled('contenders/htmlparser2-command.js'), path, findInput(input).encoding ?? 'utf-8'];
  const outputPath = join(scratch, 'output');
  const times = [1, 2, 3].map(() => {
    const output = openSync(outputPath, 'w');
    const start = performance.now();
    const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', output, 'ignore'] });
    const time = performance.now() - start;
    closeSync(output);
    return status === 0 ? time : Number.NaN;
  });
  if (times.some(Number.isNaN)) return undefined;
  const found = readFileSync(outputPath, 'latin1').split('\n').length - 1;
  return { score: size / median(times) / 1000, found, refusedPages: 0 };
}

function commandLineOf(cell: Cell): [program: string, args: string[]] {
  const { contender, job, input, milliseconds } = cell;
  if (contender === 'go') return [GO_PEER, [job, folderOf(input).path, String(milliseconds)]];
  const flags = JOBS[job].measures === 'memory' ? ['--expose-gc'] : [];
  const args = [...flags, compiled('measure.js'), JSON.stringify(cell)];
  return [contender === 'bun' ? BUN : process.execPath, args];
}

/** Returns undefined if the process failed. */
export function measure(cell: Cell): Measurement | undefined {
  if (JOBS[cell.job].measures === 'command') return measureCommand(cell);
  const { status, stdout } = spawnSync(...commandLineOf(cell), {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return status === 0 ? JSON.parse(stdout) : undefined;
}
