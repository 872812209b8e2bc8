// A user's project: a folder outside the checkout, with taglex installed. It holds consumer/ as it
// is, as ES modules beside that, and as CommonJS in commonjs/.

import { execFile } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { afterAll, beforeAll } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };

export const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));

/** What users import, by the name of its observer. */
export const SPECIFIERS = Object.fromEntries(
  Object.keys(manifest.exports)
    .filter((subpath) => subpath !== './package.json')
    .map((subpath) => [subpath.slice('./'.length) || 'index', posix.join('taglex', subpath)]),
);

const CONSUMER = join(CHECKOUT, 'test/runtimes/consumer');
const QUIET = {
  DO_NOT_TRACK: '1',
  DENO_NO_UPDATE_CHECK: '1',
  YARN_ENABLE_TELEMETRY: '0',
  npm_config_update_notifier: 'false',
  pnpm_config_update_notifier: 'false',
};

/** A program that test/runtimes/package.json installs. */
export function tool(name) {
  return join(CHECKOUT, 'test/runtimes/node_modules/.bin', name);
}

export class Project {
  /** Makes the folder before the tests of the current file or group, and removes it after them. */
  constructor(install = async (project) => project.installWithNpm(await project.pack())) {
    beforeAll(async () => {
      this.folder = realpathSync(mkdtempSync(join(tmpdir(), 'taglex-')));
      cpSync(CONSUMER, this.folder, { recursive: true });
      await this.compileConsumer('.', 'esm', 'module');
      await this.compileConsumer('commonjs', 'cjs', 'commonjs');
      await install(this);
    });
    afterAll(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  path(name) {
    return join(this.folder, name);
  }

  write(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /** Lends the project a package of the checkout, by its path there. */
  link(packagePath) {
    const link = this.path(packagePath.slice(packagePath.indexOf('node_modules')));
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(CHECKOUT, packagePath), link);
  }

  async compileConsumer(folder, format, type) {
    const entryPoints = [join(CONSUMER, '**/*.ts')];
    await build({ entryPoints, format, outdir: this.path(folder), logLevel: 'error' });
    this.write(join(folder, 'package.json'), JSON.stringify({ private: true, type }));
  }

  installWithNpm(specifier) {
    return this.run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', specifier]);
  }

  /** Returns what the program printed, and rejects if it fails. */
  async run(program, args) {
    const options = { cwd: this.folder, env: { ...process.env, ...QUIET }, maxBuffer: 2 ** 28 };
    try {
      return (await promisify(execFile)(program, args, options)).stdout;
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
    }
  }

  async runForJson(program, args) {
    return JSON.parse(await this.run(program, args));
  }

  /** Packs dist/ as it stands, since other tests are reading it. */
  async pack() {
    const args = ['pack', '--json', '--ignore-scripts', CHECKOUT];
    const [{ filename, files }] = await this.runForJson('npm', args);
    this.packedFiles = files.map(({ path }) => path);
    this.tarball = this.path(filename);
    return this.tarball;
  }
}
