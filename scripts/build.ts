// Compiles the kernel, embeds it and the known names in src/generated, and compiles the package.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import { bundlePackage } from './bundle.js';
import { spellKernel } from './embed.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/**
 * Linters cannot parse a decorator on a function, and `inline.always` would inline every nested
 * call, cold ones too. So the kernel's source has `// @inline`, which becomes the decorator here.
 */
function readKernelSource(file: string, directory: string): string | null {
  const path = resolve(directory, file);
  return existsSync(path) ? readFileSync(path, 'utf8').replaceAll('// @inline', '@inline') : null;
}

async function embedKernel(
  target: 'whole' | 'small',
  entry: string,
  output: string,
): Promise<void> {
  const { error } = await asc.main([entry, '--target', target, ...process.argv.slice(2)], {
    readFile: readKernelSource,
    stderr: process.stderr,
  });
  if (error) throw error;
  const spelled = JSON.stringify(spellKernel(readFileSync(output)));
  generate(
    `${target}-kernel.ts`,
    `SPELLED: { text: string; frequentBytes: number[] } = ${spelled}`,
  );
}

function spellNames(): string[] {
  const members = readFileSync('assembly/names.ts', 'utf8').match(/(?<=^ {2})\w+(?=,$)/gm);
  if (members === null) throw new Error('assembly/names.ts lists no names');
  return members.slice(1).map((member) =>
    member
      .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
      .replace('_', ':')
      .toLowerCase(),
  );
}

function generate(file: string, ...declarations: string[]): void {
  const exports = declarations.map((declaration) => `export const ${declaration};\n`);
  mkdirSync('src/generated', { recursive: true });
  writeFileSync(`src/generated/${file}`, `// Written by scripts/build.ts.\n${exports.join('')}`);
}

rmSync('dist', { recursive: true, force: true });
rmSync('src/generated', { recursive: true, force: true });
await embedKernel('whole', 'assembly/whole.ts', 'dist/kernel.wasm');
await embedKernel('small', 'assembly/index.ts', 'dist/small-kernel.wasm');
generate('names.ts', `NAMES: readonly string[] = ' ${spellNames().join(' ')}'.split(' ')`);
const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')));
execFileSync(process.execPath, [tsc, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });
await bundlePackage();
