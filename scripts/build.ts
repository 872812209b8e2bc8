// Compiles the kernel, embeds it and the known names in src/generated, and compiles the package.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import { bundlePackage } from './bundle.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/**
 * Linters cannot parse a decorator on a function, and `inline.always` would inline every nested
 * call, cold ones too. So the kernel's source has `// @inline`, which becomes the decorator here.
 */
function readKernelSource(file: string, directory: string): string | null {
  const path = resolve(directory, file);
  return existsSync(path) ? readFileSync(path, 'utf8').replaceAll('// @inline', '@inline') : null;
}

async function compileKernel(): Promise<Buffer> {
  const { error } = await asc.main(['--outFile', 'dist/kernel.wasm', ...process.argv.slice(2)], {
    readFile: readKernelSource,
    stderr: process.stderr,
  });
  if (error) throw error;
  return readFileSync('dist/kernel.wasm');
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

function generate(file: string, declaration: string): void {
  mkdirSync('src/generated', { recursive: true });
  writeFileSync(
    `src/generated/${file}`,
    `// Written by scripts/build.ts.\nexport const ${declaration};\n`,
  );
}

/** A string with a character for each byte, which compresses a fifth better than Base64. */
function toLiteral(bytes: Buffer): string {
  const spell = (character: string): string =>
    `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return `'${bytes.toString('latin1').replace(/[^ -~]|['\\]/g, spell)}'`;
}

rmSync('dist', { recursive: true, force: true });
generate('kernel.ts', `KERNEL_BYTES: string = ${toLiteral(await compileKernel())}`);
generate('names.ts', `NAMES: readonly string[] = ${JSON.stringify(['', ...spellNames()])}`);
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });
await bundlePackage();
