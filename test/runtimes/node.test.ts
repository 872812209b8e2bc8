import { build } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../support/site.js';
import { expectCommandToWork, expectRefusal, expectSameAsNode } from './support/expected.js';
import { Project, tool } from './support/project.js';

const BY_IMPORT_AND_REQUIRE = ['print-observed.js', 'commonjs/print-observed.js'];

describe('the tarball', () => {
  const project = new Project();

  describe(`in Node ${process.versions.node}`, () => {
    const node = process.execPath;

    test.each([...BY_IMPORT_AND_REQUIRE, 'in-worker-thread.js'])('%s', async (script) => {
      expectSameAsNode(await project.runForJson(node, [script]));
    });

    test.each(BY_IMPORT_AND_REQUIRE)('%s, where require cannot load ES modules', async (script) => {
      const args = ['--no-experimental-require-module', script];
      expectSameAsNode(await project.runForJson(node, args));
    });

    test('serves a program that both imports and requires it', async () => {
      expect(await project.runForJson(node, ['import-and-require.js'])).toEqual({
        importedErrorIsRequiredClass: true,
        requiredErrorIsImportedClass: true,
        importedNodeIsImportedClass: true,
        requiredNodeIsRequiredClass: true,
      });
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

  test.each(['esm', 'cjs'])('bundled for Node as %s', async (format) => {
    const outfile = project.path(format === 'esm' ? 'bundle.mjs' : 'bundle.cjs');
    for (const script of BY_IMPORT_AND_REQUIRE) {
      const entryPoints = [project.path(script)];
      await build({ entryPoints, outfile, format, bundle: true, platform: 'node' });
      expectSameAsNode(await project.runForJson(process.execPath, [outfile]));
    }
  });

  test('loads the decoders only for a page that needs them', async () => {
    const loaded = await project.runForJson(process.execPath, ['late-decoders.js']);
    expect(loaded).toEqual({ afterUtf8: false, afterLegacy: true });
  });

  test('reads the Response of undici and of node-fetch', async () => {
    const site = await serveSite({
      '/moved': (_, response) => response.writeHead(302, { location: '/ru/' }).end(),
      '/ru/': (_, response) =>
        response
          .writeHead(200, { 'content-type': 'text/html; charset=koi8-r' })
          .end('<a href=next>\xcd\xc9\xd2</a>', 'latin1'),
    });
    onTestFinished(site.close);
    project.link('test/runtimes/node_modules/undici');
    project.link('test/runtimes/node_modules/node-fetch');
    const args = ['other-fetches.js', `${site.origin}/moved`];
    const links = [{ url: `${site.origin}/ru/next`, text: 'мир' }];
    expect(await project.runForJson(process.execPath, args)).toMatchObject([links, links]);
  });

  test('in Bun', async () => {
    expectSameAsNode(await project.runForJson(tool('bun'), ['--no-install', 'print-observed.js']));
  });

  test('the command on a folder, in Bun', async () => {
    project.write('pages/é/a.html', '<a href=/x>x</a>');
    const args = ['--no-install', project.path('node_modules/.bin/taglex'), 'links', 'pages'];
    expect(await project.runForJson(tool('bun'), args)).toMatchObject({ href: '/x' });
  });

  test('in Deno, with no permissions', async () => {
    expectSameAsNode(
      await project.runForJson(tool('deno'), ['run', '--no-prompt', 'print-observed.js']),
    );
  });
});
