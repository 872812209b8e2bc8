// Finds the file for a URL in a folder's listing, as a static host would. The disk is never asked, so
// case matters on every system and no path leads out of the folder.

import { detach } from '../../text/own-strings.js';
import { StringMap } from '../../text/string-map.js';
import type { Listing } from '../folders.js';
import { addressInside } from '../pages.js';
import { withoutFragment } from './targets.js';
import { type Fault, withSuggestion } from './verdicts.js';

const INDEX = 'index.html';
const LONGEST_PATH = 32 * 1024;
const MISSING: Fault = { problem: 'missing-file', message: 'No such file' };

/** A file is known by its number in the listing. */
export type Location = number | 'missing' | 'outside';

export class FolderSite {
  private readonly listing: Listing;
  private readonly address: string;
  private readonly hasCleanUrls: boolean;
  private readonly origin: string;
  private readonly basePath: string;
  private readonly locations = new StringMap<Location>();
  private readonly nearNames = new Map<Listing, Map<string, string>>();

  /** The address ends with a slash. */
  constructor(listing: Listing, address: string, hasCleanUrls: boolean) {
    const { origin, pathname } = new URL(address);
    this.listing = listing;
    this.address = address;
    this.hasCleanUrls = hasCleanUrls;
    this.origin = origin;
    this.basePath = decodePath(pathname);
  }

  locate(url: string): Location {
    const address = withoutFragment(url);
    let location = this.locations.get(address);
    if (location === undefined) {
      const path = this.pathOf(address);
      location =
        path === undefined ? 'outside' : (this.fileAt(path, this.hasCleanUrls) ?? 'missing');
      this.locations.set(detach(address), location);
    }
    return location;
  }

  sharesOrigin(url: string): boolean {
    return url.startsWith(`${this.origin}/`);
  }

  /** For a URL that is missing. */
  faultOf(url: string): Fault {
    const path = this.pathOf(withoutFragment(url)) as string;
    const suggest = (fault: Fault, near: string): Fault =>
      withSuggestion(fault, addressInside(this.address, near));
    if (this.fileAt(path, true) !== undefined) {
      const fault = suggest(MISSING, `${path}.html`);
      return { ...fault, message: `${fault.message} If the host adds .html, use --clean-urls.` };
    }
    const stem = path.replace(/\.html?$|\/$/i, '');
    for (const variant of [path, `${stem}.html`, `${stem}.htm`, `${stem}/`]) {
      const near = this.spelled(variant);
      if (this.fileAt(near, this.hasCleanUrls) !== undefined) return suggest(MISSING, near);
    }
    const isFolder = this.entryAt(path.replace(/\/$/, '')) instanceof Map;
    return isFolder ? { ...MISSING, message: `The folder has no ${INDEX}` } : MISSING;
  }

  /** Inside the folder, with a character for each byte. */
  private pathOf(address: string): string | undefined {
    const { origin, basePath } = this;
    if (!this.sharesOrigin(address)) return undefined;
    const path = decodePath(address.slice(origin.length).split('?', 1)[0]);
    return `${path}/`.startsWith(basePath) ? path.slice(basePath.length) : undefined;
  }

  private fileAt(path: string, mayAddHtml: boolean): number | undefined {
    const isFolder = path === '' || path.endsWith('/');
    const paths = isFolder
      ? [path + INDEX]
      : [path, ...(mayAddHtml ? [`${path}.html`] : []), `${path}/${INDEX}`];
    return paths.map((each) => this.entryAt(each)).find((entry) => typeof entry === 'number');
  }

  private entryAt(path: string): Listing | number | undefined {
    let entry: Listing | number | undefined = this.listing;
    for (const name of namesOf(path)) entry = entry instanceof Map ? entry.get(name) : undefined;
    return entry;
  }

  /** With each name as the listing has it, where only case or the form of an accent differs. */
  private spelled(path: string): string {
    let entry: Listing | number | undefined = this.listing;
    const names = namesOf(path).map((name) => {
      const folder = entry instanceof Map ? entry : undefined;
      const near =
        folder && !folder.has(name) ? (this.nearIn(folder).get(fold(name)) ?? name) : name;
      entry = folder?.get(near);
      return near;
    });
    return names.join('/');
  }

  private nearIn(folder: Listing): Map<string, string> {
    const names =
      this.nearNames.get(folder) ?? new Map([...folder.keys()].map((name) => [fold(name), name]));
    this.nearNames.set(folder, names);
    return names;
  }
}

function namesOf(path: string): string[] {
  return path === '' ? [] : path.split('/', LONGEST_PATH);
}

function decodePath(path: string): string {
  // No file has a longer path, and `replace` would take memory for each of millions of escapes.
  if (path.length > LONGEST_PATH) return path;
  return path.replace(/%[\da-f]{2}/gi, (code) =>
    String.fromCharCode(Number.parseInt(code.slice(1), 16)),
  );
}

function fold(name: string): string {
  return Buffer.from(name, 'latin1').toString().normalize().toLowerCase();
}
