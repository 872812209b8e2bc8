import { readdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { OBSERVERS } from './consumer/entry-points.js';
import { expectRefusal, expectSameAsNode, reference } from './support/expected.js';
import { Project, tool } from './support/project.js';

const project = new Project();

/** Bundles as Wrangler does, with each .wasm file as a module of its own, and runs the `test` handler. */
async function runInWorkerd(entry, conditions) {
  const outdir = project.path(`${entry}-${conditions.join('-')}`);
  await build({
    entryPoints: { main: project.path(entry) },
    bundle: true,
    format: 'esm',
    conditions,
    loader: { '.wasm': 'copy' },
    outdir,
  });
  const wasmModules = readdirSync(outdir)
    .filter((name) => name.endsWith('.wasm'))
    .map((name) => `, (name = "${name}", wasm = embed "${name}")`);
  writeFileSync(
    `${outdir}/config.capnp`,
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (
      compatibilityDate = "2025-01-01",
      modules = [(name = "main.js", esModule = embed "main.js")${wasmModules.join('')}],
    ))]);`,
  );
  return project.runForJson(tool('workerd'), ['test', `${outdir}/config.capnp`]);
}

test('taglex runs in workerd', async () => {
  const observed = await runInWorkerd('workerd-app.js', ['workerd', 'worker']);
  expectSameAsNode(observed);
});

test.each(Object.keys(OBSERVERS))('the entry point %s runs there by itself', async (name) => {
  project.write(
    `only-${name}.js`,
    `import { observe } from './observers/${name}.js';
    export default { test: async () => console.log(JSON.stringify(await observe(globalThis))) };`,
  );
  const observed = await runInWorkerd(`only-${name}.js`, ['workerd', 'worker']);
  expect(observed).toEqual(reference[name]);
});

test('a bundle made without the workerd condition says that it needs it', async () => {
  expectRefusal(await runInWorkerd('workerd-app.js', ['worker']), /"workerd" condition/);
});
