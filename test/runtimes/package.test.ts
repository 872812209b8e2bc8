import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { marked } from 'marked';
import { extractText } from 'taglex/content';
import { describe, expect, test } from 'vitest';
import { OBSERVERS } from './consumer/entry-points.js';
import { Project, SPECIFIERS, tool } from './support/project.js';

const BUNDLE_LIMIT = 56_000;
const NEEDED_FILE =
  /^(?:package\.json|(?:README|CHANGELOG)\.md|LICENSE|docs\/[\w-]+\.(?:md|svg)|examples\/(?:crawl\/)?[\w-]+\.[jt]s|dist\/kernel\.wasm|dist\/(?:src|node)\/.*\.c?js|dist\/node\/(?:LICENSES\.txt|tables\.json)|dist\/types\/.*\.d\.c?ts)$/;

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

/** As GitHub and npm make them. */
function withHeadingIds(html) {
  return html.replace(/<(h\d)>(.*?)<\/\1>/g, (_, tag, content) => {
    const words = extractText(content).toLowerCase();
    return `<${tag} id="${words.replace(/[^\w -]/g, '').replaceAll(' ', '-')}">`;
  });
}

describe('the tarball', () => {
  test('holds only what users need', () => {
    expect(project.packedFiles).toEqual(expect.arrayContaining(['LICENSE', 'dist/kernel.wasm']));
    expect(project.packedFiles.filter((path) => !NEEDED_FILE.test(path))).toEqual([]);
  });

  test('has the target of every link in its docs', async () => {
    const installed = join(project.folder, 'node_modules/taglex');
    for (const path of project.packedFiles) {
      const isDoc = path.endsWith('.md');
      const html = isDoc ? withHeadingIds(marked(readFileSync(join(installed, path), 'utf8'))) : '';
      // With --clean-urls, `a.md` leads to `a.md.html`.
      project.write(`site/${path}${isDoc ? '.html' : ''}`, html);
    }
    const args = [join(installed, 'dist/node/cli.js'), 'check', 'site', '--clean-urls'];
    const report = await project.run(process.execPath, [...args, '--format=table']);
    expect(report).toMatch(/Checked \d{3} links .* none broken/);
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
