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
import { buildBaseline } from './baseline.js';
import { CONTENDERS, type ContenderName } from './contenders.js';
import { findInput, sizeOf } from './inputs.js';
import { JOBS } from './jobs.js';
import { median } from './median.js';
import { options } from './options.js';
import { inProject } from './project.js';
import type { Cell, Measurement } from './results.js';

const PAGES_IN_NEW_PROCESS = 40;
const NEW_PROCESSES = 9;

const compiled = (path: string, root = inProject('.')): string =>
  join(root, 'dist-bench/bench', path);
const scratch = mkdtempSync(join(tmpdir(), 'taglex-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

const GO_PEER = join(scratch, 'go-peer');
const OWN_BUN = inProject('test/runtimes/node_modules/.bin/bun');
const BUN = existsSync(OWN_BUN) ? OWN_BUN : 'bun';

let baselineRoot = '';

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
    case 'baseline':
      baselineRoot = buildBaseline(options.against as string);
      return undefined;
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

/** Writes an input's pages to disk, or so many from all over it, for programs that read them there. */
function folderOf(input: string, most = Number.POSITIVE_INFINITY): Folder {
  const key = `${most} ${input}`;
  const written = folders.get(key);
  if (written !== undefined) return written;
  const path = join(scratch, `input-${folders.size}`);
  const all = findInput(input).read();
  const step = Math.max(Math.floor(all.length / most), 1);
  const pages = all.filter((_, index) => index % step === 0).slice(0, most);
  mkdirSync(path);
  for (const [index, page] of pages.entries()) writeFileSync(join(path, `${index}.html`), page);
  const folder = { path, size: sizeOf(pages) };
  folders.set(key, folder);
  return folder;
}

function measureCommand({ contender, input }: Cell, root: string): Measurement | undefined {
  const { path, size } = folderOf(input);
  const args =
    contender === 'taglex'
      ? [join(root, 'dist/node/cli.js'), 'links', path]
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

function measureNewProcess({ contender, job, input }: Cell, root: string): Measurement | undefined {
  const { path, size } = folderOf(input, PAGES_IN_NEW_PROCESS);
  const args = [
    compiled('new-process.js', root),
    contender,
    JOBS[job].inNewProcess as string,
    path,
  ];
  const runs = Array.from({ length: NEW_PROCESSES }, () =>
    jsonFrom<{ time: number; found: number }>(process.execPath, args),
  );
  if (!runs.every((run) => run !== undefined)) return undefined;
  const time = median(runs.map((run) => run.time));
  return { score: size / time / 1000, found: runs[0].found, refusedPages: 0 };
}

function commandLineOf(cell: Cell, root: string): [program: string, args: string[]] {
  const { contender, job, input, milliseconds } = cell;
  if (contender === 'go') return [GO_PEER, [job, folderOf(input).path, String(milliseconds)]];
  const flags = JOBS[job].measures === 'memory' ? ['--expose-gc'] : [];
  const args = [...flags, compiled('measure.js', root), JSON.stringify(cell)];
  return [contender === 'bun' ? BUN : process.execPath, args];
}

function jsonFrom<Value>(program: string, args: string[]): Value | undefined {
  const { status, stdout } = spawnSync(program, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return status === 0 ? JSON.parse(stdout) : undefined;
}

/** Returns undefined if the process failed. */
export function measure(cell: Cell, root = inProject('.')): Measurement | undefined {
  const { contenders, measures, inNewProcess } = JOBS[cell.job];
  if (cell.contender === 'baseline')
    return measure({ ...cell, contender: contenders[0] }, baselineRoot);
  if (measures === 'command') return measureCommand(cell, root);
  if (inNewProcess !== undefined) return measureNewProcess(cell, root);
  return jsonFrom(...commandLineOf(cell, root));
}
