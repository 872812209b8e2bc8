import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { CHECKOUT, Project, tool } from './support/project.js';

const BUNDLE_LIMIT = 44_000;
const NEEDED_FILE =
  /^(?:package\.json|README\.md|LICENSE|dist\/kernel\.wasm|dist\/(?:src|node)\/.*\.c?js|dist\/.*\.d\.c?ts)$/;

const project = new Project();

/** `loaded` is each file that an import reaches, and `kept` those with code in the bundle. */
async function bundleOf(contents, platform) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: project.folder },
    platform,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  return {
    size: gzipSync(outputFiles[0].contents, { level: 9 }).length,
    loaded: Object.keys(metafile.inputs).join('\n'),
    kept: Object.keys(Object.values(metafile.outputs)[0].inputs).join('\n'),
  };
}

describe('the tarball', () => {
  test('holds only what users need', () => {
    expect(project.packedFiles).toEqual(expect.arrayContaining(['LICENSE', 'dist/kernel.wasm']));
    expect(project.packedFiles.filter((path) => !NEEDED_FILE.test(path))).toEqual([]);
  });

  test('satisfies publint', async () => {
    const report = await project.run(tool('publint'), ['run', '--strict', project.tarball]);
    expect(report).toContain('All good');
  });

  // The tool models a Node that cannot require an ES module. Every Node that taglex supports can.
  test('satisfies Are the Types Wrong', async () => {
    const args = [
      project.tarball,
      '--no-definitely-typed',
      '--ignore-rules',
      'cjs-resolves-to-esm',
    ];
    expect(await project.run(tool('attw'), args)).toContain('No problems found');
  });

  test('has declarations that compile in a strict project without Node types', async () => {
    const options = '--noEmit --strict --module nodenext --target es2022 typed.ts'.split(' ');
    expect(await project.run(join(CHECKOUT, 'node_modules/.bin/tsc'), options)).toBe('');
  });
});

describe('bundles', () => {
  test('tokenize and extractLinks take at most 44 KB, minified and gzipped', async () => {
    const { size } = await bundleOf("export { extractLinks, tokenize } from 'taglex'", 'browser');
    expect(size).toBeLessThanOrEqual(BUNDLE_LIMIT);
  });

  test('only those for Node hold the multi-byte tables', async () => {
    const everything = "export * from 'taglex'; export * from 'taglex/tree'";
    expect((await bundleOf(everything, 'node')).kept).toContain('multi-byte');
    expect((await bundleOf(everything, 'browser')).kept).not.toContain('multi-byte');
  });

  test('only taglex/tree loads the tree', async () => {
    const treeFile = /\/tree[/.]|domhandler/;
    expect((await bundleOf("export * from 'taglex/tree'", 'node')).loaded).toMatch(treeFile);
    expect((await bundleOf("export * from 'taglex'", 'node')).loaded).not.toMatch(treeFile);
  });
});
