import { requireString, wrongArgument } from '../errors.js';
import type { LinkOptions } from '../extract/types.js';
import type { Options } from '../input/types.js';
import { compileSelector } from '../selectors/index.js';
import type { Selector } from '../selectors/types.js';

export interface TextOptions extends Options {
  /** Only the page's headline and its own content. Default: false. */
  main?: boolean | undefined;
  /** A selector of the elements to leave out. */
  exclude?: string | undefined;
}

export interface MarkdownOptions extends TextOptions, LinkOptions {
  /** With false, a link is only its text. Default: true. */
  links?: boolean | undefined;
  /** With false, images are left out. Default: true. */
  images?: boolean | undefined;
}

/** @internal */
export interface Choices {
  readonly main: boolean;
  readonly exclude: Selector | undefined;
  readonly links: boolean;
  readonly images: boolean;
}

/** @internal */
export function resolveChoices(options: MarkdownOptions | undefined): Choices {
  const { main = false, exclude, links = true, images = true } = options ?? {};
  return {
    main: requireBoolean('main', main),
    exclude: exclude === undefined ? undefined : compileSelector(requireString('exclude', exclude)),
    links: requireBoolean('links', links),
    images: requireBoolean('images', images),
  };
}

function requireBoolean(option: string, value: unknown): boolean {
  if (typeof value !== 'boolean') throw wrongArgument(option, 'a boolean', value);
  return value;
}
