// The one selector matcher, for the page and the rewriter. types.ts explains how to use it.

import { requireString } from '../errors.js';
import { compile } from './compile.js';
import type { Selector } from './types.js';

export { invalidSelector } from './limits.js';

const MAX_CACHED = 256;
/** A compiled selector takes up to a few hundred bytes for each character. */
const MAX_CACHED_CHARACTERS = 64 * 1024;

const cache = new Map<string, Selector>();
let cachedCharacters = 0;

/** Throws `invalid-selector` for one that is wrong, unsupported or past a limit. */
export function compileSelector(source: string): Selector {
  return cache.get(source) ?? compileAndCache(requireString('the selector', source));
}

function compileAndCache(source: string): Selector {
  const selector = compile(source);
  if (cache.size === MAX_CACHED || cachedCharacters > MAX_CACHED_CHARACTERS) {
    cache.clear();
    cachedCharacters = 0;
  }
  cache.set(source, selector);
  cachedCharacters += source.length;
  return selector;
}
