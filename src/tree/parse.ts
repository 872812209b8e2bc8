import type { Document } from 'domhandler';
import { wrongArgument } from '../errors.js';
import { resolveWithScripting, type Settings } from '../input/options.js';
import type { Input, Options } from '../input/types.js';
import { withTree } from '../structure/build.js';
import { asFragment } from '../structure/fragment.js';
import { withinStringLimit } from '../text/string-limit.js';
import { NodeMaker } from './node-maker.js';

export interface TreeOptions extends Options {
  /** Read `<noscript>` as raw text, as cheerio does. Default: true. */
  scripting?: boolean | undefined;
  /** Fill `startIndex` and `endIndex`: the offsets of a node's first and last character. */
  positions?: boolean | undefined;
}

/** The tree that a browser builds for a whole document. */
export function parse(input: Input, options?: TreeOptions): Document {
  const settings = resolveWithScripting(options);
  if (settings.contextName !== '') {
    throw new TypeError(
      'A whole document has no context. Use parseFragment for the content of an element.',
    );
  }
  return build(input, settings, options);
}

/** The content of the element `context`. The default is 'template', which may hold anything. */
export function parseFragment(input: Input, options?: TreeOptions): Document {
  return build(input, asFragment(resolveWithScripting(options)), options);
}

function build(input: Input, settings: Settings, options: TreeOptions | undefined): Document {
  const positions = options?.positions ?? false;
  if (typeof positions !== 'boolean') throw wrongArgument('positions', 'a boolean', positions);
  return withTree(input, settings, (tree, { budget }) =>
    withinStringLimit(() => new NodeMaker(tree, settings, budget, positions).makeDocument()),
  );
}
