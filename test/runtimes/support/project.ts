// A user's project: a folder outside the checkout, with taglex installed and consumer/ copied in.

import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';

export const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));

const QUIET = { DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1', npm_config_update_notifier: 'false' };

/** A program that test/runtimes/package.json installs. */
export function tool(name) {
  return join(CHECKOUT, 'test/runtimes/node_modules/.bin', name);
}

export class Project {
  /** Makes the folder before the tests of the current file or group, and removes it after them. */
  constructor(getSpecifier = (project) => project.pack()) {
    beforeAll(async () => {
      this.folder = realpathSync(mkdtempSync(join(tmpdir(), 'taglex-')));
      cpSync(join(CHECKOUT, 'test/runtimes/consumer'), this.folder, { recursive: true });
      writeFileSync(this.path('package.json'), '{ "private": true, "type": "module" }');
      const specifier = await getSpecifier(this);
      await this.run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', specifier]);
    });
    afterAll(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  path(name) {
    return join(this.folder, name);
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
