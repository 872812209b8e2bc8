// How other entry points get at the tree behind a `Page` or a `PageElement` without loading the
// selectors. The key is a registered symbol, so the ES module and CommonJS builds share it. An
// object of the other build fails `instanceof`: use only its members.

import type { FlatTree } from './flat-tree.js';

export const TREE_HANDLE: unique symbol = Symbol.for('taglex.treeHandle');

/** What a page was parsed from, and how. */
export interface ParsedDocument {
  /** It owns its arrays, and must not be recycled. */
  readonly tree: FlatTree;
  /** The `baseUrl` option or the `Response`'s address. No `<base>` has been applied. */
  readonly address: string | undefined;
  readonly encoding: string;
  readonly isXhtml: boolean;
  readonly isFragment: boolean;
  readonly scripting: boolean;
}

export interface TreeHandle {
  readonly document: ParsedDocument;
  /** Zero for the page itself. */
  readonly node: number;
}

export interface HasTreeHandle {
  [TREE_HANDLE](): TreeHandle;
}

/** Undefined for anything but a page or one of its elements. */
export function treeHandleOf(value: unknown): TreeHandle | undefined {
  return (value as Partial<HasTreeHandle> | null | undefined)?.[TREE_HANDLE]?.();
}
