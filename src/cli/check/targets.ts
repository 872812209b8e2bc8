// What a fragment may name in a page, and how a browser finds it.

import { unescape as percentDecode } from 'node:querystring';
import { detach } from '../../text/own-strings.js';
import { StringMap, StringSet } from '../../text/string-map.js';

/** HTML turns it into U+FFFD, so no name has one. */
const SEPARATOR = '\0';
/** It starts a directive, such as a text to scroll to, which the page never sees. */
const DIRECTIVE = ':~:';

/** A page's IDs and `<a name>`s in one string, which is small and quick to send to another thread. */
export function packTargets(names: readonly string[]): string {
  return detach(names.join(SEPARATOR));
}

export function withoutFragment(url: string): string {
  const hash = url.indexOf('#');
  return hash < 0 ? url : url.slice(0, hash);
}

/** The part of a URL that needs a target, or '' if it has none. */
export function fragmentOf(url: string): string {
  const hash = url.indexOf('#');
  if (hash < 0) return '';
  const directive = url.indexOf(DIRECTIVE, hash);
  const fragment = url.slice(hash + 1, directive < 0 ? url.length : directive);
  return fragment.length <= '%74%6F%70'.length && /^top$/i.test(decoded(fragment)) ? '' : fragment;
}

function decoded(fragment: string): string {
  return fragment.includes('%') ? percentDecode(fragment) : fragment;
}

export class Targets {
  private readonly packed: string;
  private names: StringSet | undefined = undefined;
  private byLowerCase: StringMap<string> | undefined = undefined;

  constructor(packed: string) {
    this.packed = packed;
  }

  /** For what `fragmentOf` gives. */
  has(fragment: string): boolean {
    if (fragment === '') return true;
    if (this.names === undefined) {
      this.names = new StringSet();
      for (const name of this.packed.split(SEPARATOR)) this.names.add(name);
    }
    return this.names.has(fragment) || this.names.has(decoded(fragment));
  }

  /** A name that differs from the fragment only in case. */
  near(fragment: string): string | undefined {
    if (this.byLowerCase === undefined) {
      this.byLowerCase = new StringMap();
      for (const name of this.packed.split(SEPARATOR))
        this.byLowerCase.set(name.toLowerCase(), name);
    }
    return this.byLowerCase.get(decoded(fragment).toLowerCase());
  }
}
