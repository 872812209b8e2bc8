// Builds an earlier commit for `--against`, with today's benchmark in it.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inProject } from './project.js';

function git(...args: string[]): Buffer {
  return execFileSync('git', args, { cwd: inProject('.'), maxBuffer: 2 ** 30 });
}

/** Returns its folder, which is kept for the next run. There `taglex` resolves to that build. */
export function buildBaseline(ref: string): string {
  const commit = git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
  const folder = inProject(`.baselines/${commit.toString().trim()}`);
  const finished = join(folder, 'built');
  if (!existsSync(finished)) {
    console.log(`Building ${ref}…`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    execFileSync('tar', ['-x'], { cwd: folder, input: git('archive', commit.toString().trim()) });
    execFileSync('npm', ['ci'], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
    writeFileSync(finished, '');
  }
  cpSync(inProject('dist-bench'), join(folder, 'dist-bench'), { recursive: true });
  return folder;
}
