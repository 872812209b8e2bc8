import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { OBSERVERS } from './consumer/entry-points.js';
import { Project, SPECIFIERS, tool } from './support/project.js';

const BUNDLE_LIMIT = 56_000;
const NEEDED_FILE =
  /^(?:package\.json|README\.md|LICENSE|dist\/kernel\.wasm|dist\/(?:src|node)\/.*\.c?js|dist\/node\/(?:LICENSES\.txt|tables\.json)|dist\/types\/.*\.d\.c?ts)$/;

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

  test('satisfies Are the Types Wrong', async () => {
    const args = [project.tarball, '--no-definitely-typed'];
    expect(await project.run(tool('attw'), args)).toContain('No problems found');
  });

  test('has no entry point that the runtime tests leave out', async () => {
    const inUse = [];
    for (const [name, specifier] of Object.entries(SPECIFIERS)) {
      if (Object.keys(await import(specifier)).length > 0) inUse.push(name);
    }
    expect(Object.keys(OBSERVERS).sort()).toEqual(inUse.sort());
  });
});

describe('bundles', () => {
  test('tokenize and extractLinks take at most 56 KB, minified and gzipped', async () => {
    const { size } = await bundleOf("export { extractLinks, tokenize } from 'taglex'", 'browser');
    expect(size).toBeLessThanOrEqual(BUNDLE_LIMIT);
  });

  test('only those for Node hold the multi-byte tables', async () => {
    const everything = Object.values(SPECIFIERS)
      .map((specifier) => `export * from '${specifier}';`)
      .join('');
    expect((await bundleOf(everything, 'node')).kept).toContain('codecs');
    expect((await bundleOf(everything, 'browser')).kept).not.toMatch(/multi-byte|codecs/);
  });

  test('a require in one for browsers gets the build for browsers', async () => {
    const { kept } = await bundleOf("globalThis.taglex = require('taglex')", 'browser');
    expect(kept).toContain('text-transfer-web');
  });

  test('only taglex/tree loads the tree', async () => {
    const treeFile = /\/tree[/.]|domhandler/;
    expect((await bundleOf("export * from 'taglex/tree'", 'node')).loaded).toMatch(treeFile);
    expect((await bundleOf("export * from 'taglex'", 'node')).loaded).not.toMatch(treeFile);
  });
});
