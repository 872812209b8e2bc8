import { fileURLToPath } from 'node:url';

/** A path from the project's root, which holds for the source and for its compiled copy alike. */
export function inProject(path: string): string {
  return fileURLToPath(new URL(path, import.meta.resolve('taglex/package.json')));
}
