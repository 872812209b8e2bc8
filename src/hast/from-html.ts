import type { Root } from 'hast';
import type { Input } from '../input/types.js';
import { withTree } from '../structure/build.js';
import { withinStringLimit } from '../text/string-limit.js';
import { sourceOf } from '../tokens/source.js';
import { NodeMaker } from './node-maker.js';
import { type HastOptions, resolveHastOptions } from './options.js';

declare module 'hast' {
  interface RootData {
    /** Whether the doctype is missing, or asks for quirks or limited quirks. */
    quirksMode?: boolean | undefined;
  }
}

/** The tree that a browser builds, as hast with positions. */
export function fromHtml(input: Input, options?: HastOptions | null): Root {
  const settings = resolveHastOptions(options ?? undefined);
  const source = sourceOf(input, options ?? undefined);
  return withTree(source, settings, (tree, { budget }) =>
    withinStringLimit(() => new NodeMaker(tree, source, settings, budget).makeRoot()),
  );
}
