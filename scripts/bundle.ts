// Joins what tsc wrote into dist/node and dist/types. Node takes a millisecond for each module that
// it imports, and users need only the declarations that an entry point exports.

import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type OutputOptions, type Plugin, type RolldownOutput } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

/** The folder of each entry point in src/, by the name of its bundle. */
const ENTRY_POINTS = Object.keys(manifest.exports)
  .filter((subpath) => subpath !== './package.json')
  .map((subpath) => [subpath.slice('./'.length) || 'index', join('dist/src', subpath)]);

/** Left alone, the bundler makes a file for each set of entry points that have a module in common. */
const SHARED_FILES = [
  {
    name: 'core',
    test: /dist.src.(?:input|text.(?!printable)|kernel|edits|resolve|extract|scratch|tokens.(?:serialize|escape))/,
    priority: 2,
  },
  { name: 'links', test: /dist.src.(?:links|urls|tokens.(?!source))/, priority: 1 },
  { name: 'tree', test: /dist.src.structure/ },
];

/**
 * Other dependencies are copied in: each file of theirs would add to the start-up, and many hosts cannot
 * require an ES module. A tree's nodes must be instances of the classes that the user has.
 */
const NEVER_COPIED = ['domhandler', '#codecs'];

/** The jsdom environment of Jest hides these globals. */
const NODE_GLOBALS: Record<string, [module: string, name: string]> = {
  TextDecoder: ['node:util', 'TextDecoder'],
  TextEncoder: ['node:util', 'TextEncoder'],
  'globalThis.TextDecoder': ['node:util', 'TextDecoder'],
  'globalThis.TextEncoder': ['node:util', 'TextEncoder'],
};

/** Sends the imports of what src/node-common.ts exports to that file's bundle. */
const useNodeCommon: Plugin = {
  name: 'use-node-common',
  async resolveId(specifier, importer) {
    const isCommon =
      specifier === '#encodings' ||
      (specifier.endsWith('/errors.js') &&
        (await this.resolve(specifier, importer))?.id ===
          join(process.cwd(), 'dist/src/errors.js'));
    return isCommon ? { id: './common.cjs', external: true } : null;
  },
};

/**
 * Once a user's bundler has turned CommonJS into an ES module, `require` cannot load Node's own
 * modules. `getBuiltinModule` can.
 */
const loadBuiltInsAnywhere: Plugin = {
  name: 'load-built-ins-anywhere',
  renderChunk: (code) => code.replace(/require\(("node:\w+")\)/g, 'process.getBuiltinModule($1)'),
};

/** The bundler writes `var A = class`. V8 checks such a variable at each use, and a constant never. */
const keepClassesConstant: Plugin = {
  name: 'keep-classes-constant',
  renderChunk: (code) => code.replace(/^var (?=[\w$]+ = class\b)/gm, 'const '),
};

/** The tables of the multi-byte encodings are most of the library's size. It requires them on first use. */
const keepTablesApart: Plugin = {
  name: 'keep-tables-apart',
  async resolveId(specifier, importer) {
    if (!specifier.endsWith('/multi-byte.encodings.json')) return null;
    const { id } = (await this.resolve(specifier, importer)) as { id: string };
    this.emitFile({ type: 'asset', fileName: 'tables.json', source: readFileSync(id) });
    return { id: './tables.json', external: true };
  },
};

/** Only unified's own `Plugin` type tells a processor that it parses to hast. `fromHtml` needs no unified. */
const letUnifiedBeMissing: Plugin = {
  name: 'let-unified-be-missing',
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type === 'chunk')
        file.code = file.code.replace(/^import .* from "unified";$/m, '// @ts-ignore\n$&');
    }
  },
};

function entryFiles(extension: string): Record<string, string> {
  return Object.fromEntries(
    ENTRY_POINTS.map(([name, folder]) => [name, join(folder, `index.${extension}`)]),
  );
}

function isDependency(specifier: string): boolean {
  const names = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  return ['hast', ...names].some((name) => `${specifier}/`.startsWith(`${name}/`));
}

function bundleAsModules(): Promise<RolldownOutput> {
  return build({
    input: {
      ...entryFiles('js'),
      cli: 'dist/src/cli/main.js',
      'cli-worker': 'dist/src/cli/worker.js',
    },
    platform: 'node',
    external: NEVER_COPIED,
    plugins: [useNodeCommon, keepClassesConstant],
    preserveEntrySignatures: 'allow-extension',
    output: {
      dir: 'dist/node',
      comments: false,
      chunkFileNames: '[name]-shared.js',
      codeSplitting: { groups: SHARED_FILES },
    },
  });
}

function bundleAsCommonJs(
  input: Record<string, string>,
  { plugins = [], ...output }: OutputOptions & { plugins?: Plugin[] } = {},
): Promise<RolldownOutput> {
  return build({
    input,
    platform: 'node',
    external: NEVER_COPIED,
    transform: { inject: NODE_GLOBALS },
    plugins: [...plugins, loadBuiltInsAnywhere, keepClassesConstant],
    output: {
      dir: 'dist/node',
      format: 'cjs',
      exports: 'named',
      strict: true,
      comments: false,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-shared.cjs',
      ...output,
    },
  });
}

function bundleDeclarations(extension: 'd.ts' | 'd.cts'): Promise<RolldownOutput> {
  return build({
    input: entryFiles('d.ts'),
    external: isDependency,
    plugins: [dts({ dtsOnly: true, generator: 'oxc', tsconfig: false }), letUnifiedBeMissing],
    output: {
      dir: 'dist/types',
      entryFileNames: `[name].${extension}`,
      chunkFileNames: `[name]-shared.${extension}`,
    },
  });
}

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  // The loader ships no text of its own. It is part of AssemblyScript, and under its licence.
  const home = name === '@assemblyscript/loader' ? 'node_modules/assemblyscript' : folder;
  const file = readdirSync(home).find((entry) => /^licen[cs]e/i.test(entry));
  if (file === undefined)
    throw new Error(`${name} is copied into dist/node but has no licence file`);
  return `${name} ${version} (${license})\n\n${readFileSync(join(home, file), 'utf8')}`;
}

function writeLicences(bundles: RolldownOutput[]): void {
  const folders = bundles
    .flatMap(({ output }) =>
      output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])),
    )
    .flatMap((id) => id.replaceAll('\\', '/').match(/^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const licences = [...new Set(folders)].sort().map(licenceOf);
  const heading = 'The files in this folder hold code from these packages.\n';
  writeFileSync('dist/node/LICENSES.txt', [heading, ...licences].join('\n----\n\n'));
}

export async function bundlePackage(): Promise<void> {
  const bundles = await Promise.all([
    bundleAsModules(),
    bundleAsCommonJs(entryFiles('js'), {
      plugins: [useNodeCommon],
      codeSplitting: { groups: SHARED_FILES },
    }),
    bundleAsCommonJs({ common: 'dist/src/node-common.js' }),
    bundleAsCommonJs(
      { codecs: 'dist/src/input/encodings-web.js' },
      { plugins: [keepTablesApart], minify: true },
    ),
    bundleDeclarations('d.ts'),
    bundleDeclarations('d.cts'),
  ]);
  writeLicences(bundles);
  chmodSync('dist/node/cli.js', 0o755);
}
