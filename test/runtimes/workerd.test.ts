import { readdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { expectRefusal, expectSameAsNode } from './support/expected.js';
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
  expectSameAsNode(observed, { isBrowserBundle: true });
});

test('taglex/tree runs there by itself', async () => {
  expect(await runInWorkerd('workerd-tree.js', ['workerd', 'worker'])).toEqual(['p', 'p']);
});

test('a bundle made without the workerd condition says that it needs it', async () => {
  expectRefusal(await runInWorkerd('workerd-app.js', ['worker']), /"workerd" condition/);
});
