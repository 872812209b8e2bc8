// Where an image, a frame, a video or a sound really comes from. A page that loads them lazily has a
// placeholder in `src`, and keeps the address elsewhere until a script puts it in.

import { Name } from '../../../assembly/names.js';
import { lookUpName, NAMES } from '../../kernel/names.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { type Slot, SRCSET } from '../../urls/syntax.js';
import { readStyle } from '../inline-style.js';

/** In order of preference. */
const SOURCES = `data-src data-lazy-src data-original data-original-src data-lazy data-lazyload
  data-actualsrc data-delayed-url data-echo data-srcset data-lazy-srcset src srcset`
  .split(/\s+/)
  .map(lookUpName);
const MAY_BE_SOURCE = new Uint8Array(NAMES.length);
for (const { name } of SOURCES) MAY_BE_SOURCE[name] = Number(name !== Name.Src);
/** Some scripts have a switch or a pattern in those attributes. */
const NO_ADDRESS = /^(?:true|false|\d*|about:blank|#)$|[{}]/;
const PLACEHOLDER =
  /(?:^|\/)(?:blank|spacer|pixel|placeholder|transparent|1x1|loading)[\w-]*\.(?:gif|png|svg)$/i;
/** Of a `picture` or a `video`, so many nodes are looked at. */
const MOST_NODES = 32;
const NO_SIZE = /^\s*[01](?:px)?\s*$/;

export function isAddress(source: string): boolean {
  return !NO_ADDRESS.test(source.trim());
}

/** True of most images, which `sourcesOf` then need not search. */
export function hasOnlySrc(tree: FlatTree, element: number): boolean {
  if (tree.name(element) !== Name.Img || tree.name(tree.parent(element)) === Name.Picture)
    return false;
  const attributes = tree.ownAttributes(element);
  for (let index = 0; index < attributes.count; index++)
    if (MAY_BE_SOURCE[attributes.name(index)]) return false;
  return true;
}

/** Its own, and then those of the `source` elements that go with it. A likely placeholder comes last. */
export function sourcesOf(tree: FlatTree, element: number): string[] {
  const parent = tree.parent(element);
  const holder =
    tree.name(parent) === Name.Picture && element - parent < MOST_NODES ? parent : element;
  const sources = ownSources(tree, element);
  const end = Math.min(holder + MOST_NODES, tree.count);
  for (let node = holder + 1; node < end && tree.parent(node) >= holder; node++)
    if (tree.name(node) === Name.Source) sources.push(...ownSources(tree, node));
  return sources.sort(
    (one, other) => Number(PLACEHOLDER.test(one)) - Number(PLACEHOLDER.test(other)),
  );
}

function ownSources(tree: FlatTree, element: number): string[] {
  const sources: string[] = [];
  for (const name of SOURCES) {
    const value = tree.findAttribute(element, name);
    const source = value !== undefined && name.text.endsWith('srcset') ? largestOf(value) : value;
    if (source !== undefined && isAddress(source)) sources.push(source);
  }
  return sources;
}

function largestOf(srcset: string): string | undefined {
  let largest: string | undefined;
  let largestSize = 0;
  const take = ({ url, end, entryEnd }: Slot): void => {
    const size = Number.parseFloat(srcset.slice(end, entryEnd)) || 1;
    if (size > largestSize) [largest, largestSize] = [url, size];
  };
  SRCSET.find(srcset, { take });
  return largest;
}

/** It is at most a pixel wide or high, as those are that only count visits. */
export function hasNoSize(tree: FlatTree, element: number): boolean {
  const {
    width = tree.attribute(element, Name.Width),
    height = tree.attribute(element, Name.Height),
  } = readStyle(tree.attribute(element, Name.Style), /(?:width|height)\s*:\s*[01]\s*(?:px|;|$)/i);
  return (
    (width !== undefined && NO_SIZE.test(width)) || (height !== undefined && NO_SIZE.test(height))
  );
}
