import { readdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { tool } from './project.js';

const MODULE_TYPES = { wasm: 'wasm', bin: 'data' };

/** Bundles as Wrangler does, with each .wasm or .bin file as a module of its own, and runs the `test` handler. */
export async function runInWorkerd(project, entry, conditions = ['workerd', 'worker']) {
  const outdir = project.path(`${entry}-${conditions.join('-')}`);
  await build({
    entryPoints: { main: project.path(entry) },
    bundle: true,
    format: 'esm',
    conditions,
    loader: { '.wasm': 'copy', '.bin': 'copy' },
    outdir,
  });
  const modules = readdirSync(outdir)
    .filter((name) => name !== 'main.js')
    .map(
      (name) => `, (name = "${name}", ${MODULE_TYPES[name.split('.').at(-1)]} = embed "${name}")`,
    );
  writeFileSync(
    `${outdir}/config.capnp`,
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (
      compatibilityDate = "2025-01-01",
      modules = [(name = "main.js", esModule = embed "main.js")${modules.join('')}],
    ))]);`,
  );
  return project.runForJson(tool('workerd'), ['test', `${outdir}/config.capnp`]);
}
