// Finds a folder's HTML files. Paths are bytes here, since a name need not be UTF-8.

import { lstatSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const HTML_FILE = /\.[xs]?html?$/i;
const FILE_URL = /^file:\/\//i;
const SEPARATOR = Buffer.from(sep);

export interface Found {
  readonly path: Buffer;
  /** From the folder down to the file. */
  readonly names: readonly Buffer[];
  /** Why it cannot be read. */
  readonly error?: unknown;
}

export function statsOf(path: Buffer): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Each folder is read once, however many symbolic links lead to it, and by its own name if it has one here. */
export function findHtmlFiles(root: Buffer): Found[] {
  const files: Found[] = [];
  const seen = new Set<string>();
  const linkedFolders: Found[] = [{ path: root, names: [] }];

  function visit(folder: Found): void {
    for (const name of newNames(folder)) {
      const found = { path: inside(folder.path, name), names: [...folder.names, name] };
      try {
        classify(found, name);
      } catch (error) {
        files.push({ ...found, error });
      }
    }
  }

  function classify(found: Found, name: Buffer): void {
    const entry = lstatSync(found.path);
    const target = entry.isSymbolicLink() ? statsOf(found.path) : entry;
    if (entry.isDirectory()) visit(found);
    else if (target?.isDirectory()) linkedFolders.push(found);
    else if (HTML_FILE.test(name.toString('latin1'))) {
      // Opening a pipe would wait for ever. A broken link is reported when it is opened.
      if (target?.isFile() === false) throw new Error('It is not a regular file');
      files.push(found);
    }
  }

  function newNames(folder: Found): Buffer[] {
    try {
      const realPath = realpathSync.native(folder.path, 'latin1');
      if (seen.has(realPath)) return [];
      seen.add(realPath);
      // Bun ignores `withFileTypes` where names are bytes.
      return readdirSync(folder.path, 'buffer').sort(Buffer.compare);
    } catch (error) {
      files.push({ ...folder, error });
      return [];
    }
  }

  for (const folder of linkedFolders) visit(folder);
  return files;
}

function inside(folder: Buffer, name: Buffer): Buffer {
  const hasSeparator = folder.length === 0 || folder.at(-1) === SEPARATOR[0];
  return Buffer.concat(hasSeparator ? [folder, name] : [folder, SEPARATOR, name]);
}

export function isFolder(argument: string): boolean {
  try {
    return statSync(pathFromArgument(argument)).isDirectory();
  } catch {
    return false;
  }
}

/** Node gives U+FFFD for the bytes of an argument that are not UTF-8. This finds what they were. */
export function pathFromArgument(argument: string): Buffer {
  if (FILE_URL.test(argument)) return Buffer.from(fileURLToPath(argument));
  if (!argument.includes('\uFFFD')) return Buffer.from(argument);
  let path: Buffer = argument.startsWith(sep) ? SEPARATOR : Buffer.alloc(0);
  for (const name of argument.split(sep)) {
    const siblings = name.includes('\uFFFD')
      ? readdirSync(path.length > 0 ? path : '.', 'buffer')
      : [];
    const [match, another] = siblings.filter((sibling) => sibling.toString() === name);
    if (another)
      throw new Error('The name is not UTF-8, and fits several files. Give their folder.');
    path = inside(path, match ?? Buffer.from(name));
  }
  return path;
}
