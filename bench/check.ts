// Times `taglex check` beside other link checkers, each as a whole process, on a built site.
// Usage: npm run bench:check -- <folder> [--rounds <count>] [--only <checker>]

import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { median } from './median.js';
import { inProject } from './project.js';
import { tableHead, tableRow } from './report.js';

interface Checker {
  program: string;
  args: string[];
  /** Finds the number of broken links in its output. Each has its own way to count repeats. */
  broken: RegExp;
}

/** It is many times slower than the others, so one run says enough. */
const RUN_ONCE = 'linkinator';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '7' }, only: { type: 'string', multiple: true } },
});
if (positionals.length !== 1) throw new Error('Expected the folder of a built site');
const site = realpathSync(positionals[0]);

const CHECKERS: Record<string, Checker> = {
  taglex: {
    program: process.execPath,
    args: [inProject('dist/node/cli.js'), 'check', '.', '--format=table'],
    broken: /([\d,]+|none) broken/,
  },
  lychee: {
    program: 'lychee',
    args: ['--offline', '--include-fragments', '--no-progress', '--root-dir', site, '.'],
    broken: /(\d+) Errors?/,
  },
  // It serves the folder on loopback, and crawls that.
  linkinator: {
    program: process.execPath,
    args: [
      inProject('node_modules/linkinator/build/src/cli.js'),
      ...['.', '--recurse', '--check-fragments', '--check-css', '--verbosity=error'],
      '--skip=^(?!http://(?:localhost|127\\.0\\.0\\.1):)',
    ],
    broken: /Detected (\d+) broken|Successfully/,
  },
};

function runOnce({ program, args, broken }: Checker): { time: number; found: string } | undefined {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(program, args, { cwd: site, maxBuffer: 2 ** 30 });
  const time = performance.now() - start;
  const summary = broken.exec(`${stdout}${stderr}`);
  return summary === null ? undefined : { time, found: summary[1] ?? 'none' };
}

const names = Object.keys(CHECKERS).filter((name) => values.only?.includes(name) ?? true);
const runs = new Map(names.map((name) => [name, [] as { time: number; found: string }[]]));
for (let round = 0; round < Number(values.rounds); round++) {
  for (const [name, results] of runs) {
    if (round > 0 && name === RUN_ONCE) continue;
    const result = runOnce(CHECKERS[name]);
    if (result !== undefined) results.push(result);
    else if (runs.delete(name)) console.log(`${name} is left out: it is missing, or it failed.`);
  }
}

const times = [...runs.values()].map((results) => median(results.map(({ time }) => time)));
console.log(tableHead(['Checker', 'Seconds', 'Times as long', 'Broken']));
for (const [index, [name, [{ found }]]] of [...runs].entries()) {
  const time = times[index];
  console.log(tableRow([name, (time / 1000).toFixed(2), (time / times[0]).toFixed(1), found]));
}
