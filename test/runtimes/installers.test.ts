import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, test } from 'vitest';
import { expectCommandToWork, expectSameAsNode } from './support/expected.js';
import { CHECKOUT, Project, tool } from './support/project.js';

/** Commits the working tree to a new repository, so that uncommitted changes are tested too. */
async function createGitUrl(project) {
  const repository = project.path('repository');
  const listing = ['-C', CHECKOUT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const file of (await project.run('git', listing)).split('\0').filter(Boolean)) {
    if (existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(repository, file));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  for (const args of [['init'], ['add', '.'], ['commit', '--message', 'Snapshot']]) {
    await project.run('git', ['-C', repository, ...author, ...args]);
  }
  return `git+${pathToFileURL(repository)}`;
}

/** pnpm builds a git dependency only if the project allows it. */
async function installWithPnpm(project, url) {
  project.write('pnpm-workspace.yaml', `allowBuilds: { "taglex@${url}": true }\n`);
  await project.run(tool('pnpm'), ['add', url]);
}

describe.each([
  ['npm', (project, url) => project.installWithNpm(url)],
  ['pnpm', installWithPnpm],
])('an install from a git URL with %s', (_, install) => {
  const project = new Project(async () => install(project, await createGitUrl(project)));

  test('builds the library', async () => {
    expectSameAsNode(await project.runForJson(process.execPath, ['print-observed.js']));
  });

  test('builds the command', () => expectCommandToWork(project, []));
});

describe("Yarn's Plug'n'Play", () => {
  const project = new Project(async () => {
    const registry = (await project.run('npm', ['config', 'get', 'registry'])).trim();
    project.write('.yarnrc.yml', `nodeLinker: pnp\nnpmRegistryServer: "${registry}"\n`);
    await project.run(tool('yarn'), ['add', `taglex@file:${await project.pack()}`]);
  });

  test.each(['print-observed.js', 'commonjs/print-observed.js'])('runs %s', async (script) => {
    expectSameAsNode(await project.runForJson(tool('yarn'), ['node', script]));
  });
});
