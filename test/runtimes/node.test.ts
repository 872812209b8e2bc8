import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { expectRefusal, expectSameAsNode } from './support/expected.js';
import { CHECKOUT, Project, tool } from './support/project.js';

async function expectCommandToWork(project, launcher) {
  writeFileSync(project.path('page.html'), '<a href="/caf&eacute;">Menu</a>');
  const [program, ...args] = [...launcher, project.path('node_modules/.bin/taglex')];
  expect(await project.run(program, [...args, 'links', 'page.html'])).toContain('/café');
}

describe('the tarball', () => {
  const project = new Project();

  describe.each([
    [`Node ${process.versions.node}`, process.execPath],
    ['Node 24', tool('node')],
  ])('in %s', (_, node) => {
    test.each(['by-import.js', 'by-require.cjs', 'in-worker-thread.js'])('%s', async (script) => {
      expectSameAsNode(await project.runForJson(node, [script]));
    });

    test('runs the command', () => expectCommandToWork(project, [node]));

    test('imports without WebAssembly, and then says that it is missing', async () => {
      const failure = await project.runForJson(node, ['--jitless', 'print-failure.js']);
      expectRefusal(failure, /WebAssembly is missing.*--jitless/);
    });

    // V8 compiles SIMD for x64 only if the processor has SSE4.1.
    test.runIf(process.arch === 'x64')('names SIMD where the processor lacks it', async () => {
      const failure = await project.runForJson(node, ['--no-enable-sse4-1', 'print-failure.js']);
      expectRefusal(failure, /SIMD is not supported/);
    });

    test('names memory where there is too little', async () => {
      const args = ['--wasm-max-mem-pages=1', 'print-failure.js'];
      expectRefusal(await project.runForJson(node, args), /no memory/);
    });
  });

  test('in Bun', async () => {
    expectSameAsNode(await project.runForJson(tool('bun'), ['--no-install', 'by-import.js']));
  });

  test('in Deno, with no permissions', async () => {
    expectSameAsNode(
      await project.runForJson(tool('deno'), ['run', '--no-prompt', 'by-import.js']),
    );
  });
});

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

describe('an install from a git URL', () => {
  const project = new Project(createGitUrl);

  test('builds the library', async () => {
    expectSameAsNode(await project.runForJson(process.execPath, ['by-import.js']));
  });

  test('builds the command', () => expectCommandToWork(project, []));
});
