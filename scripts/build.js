// Compiles the kernel, embeds it and the known names in src/generated, and compiles the package.

import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/**
 * Linters cannot parse a decorator on a function, and `inline.always` would inline every nested
 * call, cold ones too. So the kernel's source has `// @inline`, which becomes the decorator here.
 */
function readKernelSource(file, directory) {
  const path = resolve(directory, file);
  return existsSync(path) ? readFileSync(path, 'utf8').replaceAll('// @inline', '@inline') : null;
}

async function compileKernel() {
  const { error } = await asc.main(['--outFile', 'dist/kernel.wasm', ...process.argv.slice(2)], {
    readFile: readKernelSource,
    stderr: process.stderr,
  });
  if (error) throw error;
  return readFileSync('dist/kernel.wasm');
}

function spellNames() {
  const members = readFileSync('assembly/names.ts', 'utf8').match(/(?<=^ {2})\w+(?=,$)/gm);
  return members.slice(1).map((member) =>
    member
      .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
      .replace('_', ':')
      .toLowerCase(),
  );
}

function generate(file, declaration) {
  mkdirSync('src/generated', { recursive: true });
  writeFileSync(
    `src/generated/${file}`,
    `// Written by scripts/build.js.\nexport const ${declaration};\n`,
  );
}

rmSync('dist', { recursive: true, force: true });
generate('kernel.ts', `KERNEL_BASE64: string = '${(await compileKernel()).toString('base64')}'`);
generate('names.ts', `NAMES: readonly string[] = ${JSON.stringify(['', ...spellNames()])}`);
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc], { stdio: 'inherit' });
chmodSync('dist/src/cli/main.js', 0o755);
