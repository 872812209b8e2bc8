import { basename } from 'node:path';
import { type BuildOptions, build } from 'esbuild';

/** Bundles for the browser, in memory. Returns a Map from each output's name to its bytes. */
export async function bundle(options: BuildOptions): Promise<Map<string, Uint8Array | string>> {
  const { outputFiles } = await build({ bundle: true, outdir: 'out', ...options, write: false });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}
