import { basename } from 'node:path';
import { build } from 'esbuild';

/** Bundles for the browser, in memory. Returns a Map from each output's name to its bytes. */
export async function bundle(options) {
  const { outputFiles } = await build({ bundle: true, write: false, outdir: 'out', ...options });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}
