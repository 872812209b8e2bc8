import { wrongArgument } from '../errors.js';
import { resolveOptions, type Settings } from '../input/options.js';
import type { Options } from '../input/types.js';
import { asFragment } from '../structure/fragment.js';

export interface HastOptions extends Options {
  /** Read the input as a part of a page, and add no `html`, `head` or `body`. Default: false. */
  fragment?: boolean | null | undefined;
  /** It has no effect, as in rehype-parse. For the content of an `svg`, set `context: 'svg'`. */
  space?: 'html' | 'mathml' | 'svg' | null | undefined;
  /** Not supported. Use `findParseErrors` of 'taglex/parse-errors'. */
  emitParseErrors?: false | null | undefined;
  /** Not supported. Use `findParseErrors` of 'taglex/parse-errors'. */
  onerror?: null | undefined;
  /** Not supported. A `Tokenizer` has the offsets of tags and attributes. */
  verbose?: false | null | undefined;
}

const FOR_ERRORS = "Use findParseErrors of 'taglex/parse-errors'.";
const UNSUPPORTED = [
  ['emitParseErrors', FOR_ERRORS],
  ['onerror', FOR_ERRORS],
  ['verbose', "For the offsets of tags and attributes, use the Tokenizer of 'taglex'."],
] as const;

export function resolveHastOptions(options: HastOptions | undefined): Settings {
  const settings = resolveOptions(options);
  for (const [name, advice] of UNSUPPORTED) {
    if (options?.[name]) throw new TypeError(`taglex/hast has no ${name} option. ${advice}`);
  }
  const fragment = options?.fragment ?? false;
  if (typeof fragment !== 'boolean') throw wrongArgument('fragment', 'a boolean', fragment);
  return fragment ? asFragment(settings) : settings;
}
