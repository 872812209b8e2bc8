// Lists a folder's files. Paths are bytes here, since a name need not be UTF-8.

import { lstatSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const FILE_URL = /^file:\/\//i;
const SEPARATOR = Buffer.from(sep);

/** By name, with a character for each byte: a folder, or a file's index among those to read. */
export type Listing = Map<string, Listing | number>;

/** In a listing, a file that is not to be read. */
export const UNREAD = -1;

interface Place {
  readonly path: Buffer;
  /** From the folder down to the file. */
  readonly names: readonly Buffer[];
  /** The way there passes a symbolic link. */
  readonly isLinked: boolean;
}

export interface Found extends Place {
  readonly size?: number | undefined;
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

/**
 * `files` are those whose names match `wanted`. Each folder is read once, however many symbolic links
 * lead to it, and by its own name if it has one here.
 */
export function listFolder(root: Buffer, wanted: RegExp): { files: Found[]; listing: Listing } {
  const files: Found[] = [];
  const byRealPath = new Map<string, Listing>();
  const linkedFolders: (() => void)[] = [];

  function visit(folder: Place): Listing {
    const listing: Listing = new Map();
    try {
      const realPath = realpathSync.native(folder.path, 'latin1');
      if (byRealPath.has(realPath)) return byRealPath.get(realPath) as Listing;
      byRealPath.set(realPath, listing);
      // Bun ignores `withFileTypes` where names are bytes.
      for (const name of readdirSync(folder.path, 'buffer').sort(Buffer.compare))
        add(folder, name, listing);
    } catch (error) {
      files.push({ ...folder, error });
    }
    return listing;
  }

  function add(folder: Place, name: Buffer, listing: Listing): void {
    const path = inside(folder.path, name);
    const place = { path, names: [...folder.names, name], isLinked: folder.isLinked };
    try {
      const entry = lstatSync(path);
      place.isLinked ||= entry.isSymbolicLink();
      const target = entry.isSymbolicLink() ? statsOf(path) : entry;
      const key = name.toString('latin1');
      if (entry.isDirectory()) listing.set(key, visit(place));
      else if (target?.isDirectory()) linkedFolders.push(() => listing.set(key, visit(place)));
      else addFile(place, key, target, listing);
    } catch (error) {
      files.push({ ...place, error });
    }
  }

  function addFile(place: Place, name: string, stats: Stats | undefined, listing: Listing): void {
    const isWanted = wanted.test(name);
    if (stats?.isFile()) listing.set(name, isWanted ? files.length : UNREAD);
    if (!isWanted) return;
    // Opening a pipe would wait for ever. A broken link is reported when it is opened.
    if (stats?.isFile() === false) throw new Error('It is not a regular file');
    files.push({ ...place, size: stats?.size });
  }

  const listing = visit({ path: root, names: [], isLinked: false });
  for (const visitLinked of linkedFolders) visitLinked();
  return { files, listing };
}

/** Whether a symbolic link puts the file outside the folder in which it was found. */
export function isOutside({ path, isLinked, size }: Found, root: Buffer): boolean {
  if (!isLinked || size === undefined) return false;
  const folder = inside(realpathSync.native(root, 'buffer'), Buffer.alloc(0));
  return !realpathSync.native(path, 'latin1').startsWith(folder.toString('latin1'));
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
