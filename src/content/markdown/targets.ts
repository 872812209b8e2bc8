// Where links and images point, as Markdown writes it.

import { Name } from '../../../assembly/names.js';
import { Namespace } from '../../../assembly/terms.js';
import { unitAt } from '../../built-ins.js';
import type { Resolver } from '../../resolve/resolve.js';
import { withoutTabsAndNewlines } from '../../resolve/url-limits.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { replaceInSlices } from '../../text/slices.js';
import { collapseWhitespace, trimUrl } from '../../text/whitespace.js';
import type { Choices } from '../options.js';
import { Unit } from '../unit-buffer.js';
import { hasOnlySrc, isAddress, sourcesOf } from './sources.js';

/** Following one runs code or reads the reader's own files. */
const UNSAFE = /^[\s\0- ]*(?:javascript|vbscript|data|file):/i;
/** What may need care in a destination, or may hide its scheme. */
const UNUSUAL = /[^!-'*-;=?-[\]-_a-{}~]|&#?\w+;/;
const TO_ENCODE = /[\s\0- <>|`\x7f]/g;
const TO_ESCAPE = /[\\()]|&(?=#?\w*(?:;|$))/g;
const TO_ESCAPE_BESIDES_PARENS = /\\|&(?=#?\w*(?:;|$))/g;
const ONE_PAIR_OF_PARENS = /^[^()]*(?<!\])\([^()]*\)[^()]*$/;

/** A renderer that fails to read a link shows its title as text, where an address may swallow a backslash. */
const IN_TITLE = /["&<[\]\\`|]/g;
const REFERENCES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '[': '&#91;',
  ']': '&#93;',
  '`': '&#96;',
};

/** A link is written once for each block that it spans. */
export interface Target {
  /** With its title, if it has one. */
  readonly destination: string;
  uses: number;
}

export class Targets {
  readonly hasLinks: boolean;
  readonly hasImages: boolean;
  private readonly tree: FlatTree;
  private readonly resolve: Resolver | undefined;

  constructor(tree: FlatTree, resolve: Resolver | undefined, { links, images }: Choices) {
    this.tree = tree;
    this.resolve = resolve;
    this.hasLinks = links;
    this.hasImages = images;
  }

  /** Undefined if it has none that can be kept. */
  ofLink(element: number): string | undefined {
    const attributes = this.tree.ownAttributes(element);
    let index = attributes.indexOf(Name.Href);
    if (index < 0 && this.tree.namespace(element) === Namespace.Svg)
      index = attributes.indexOf(Name.Xlink_Href);
    return index < 0
      ? undefined
      : this.destinationOf(attributes.value(index), attributes.isPlainUrl(index));
  }

  /** Of an image, a frame, a video or a sound: the first of its addresses that can be kept. */
  ofEmbedded(element: number): string | undefined {
    if (hasOnlySrc(this.tree, element)) {
      const attributes = this.tree.ownAttributes(element);
      const index = attributes.indexOf(Name.Src);
      if (index < 0) return undefined;
      const source = attributes.value(index);
      const isPlain = attributes.isPlainUrl(index);
      const isSurelyAddress = isPlain && source.length > 1 && startsSafely(source);
      return isSurelyAddress || isAddress(source) ? this.destinationOf(source, isPlain) : undefined;
    }
    for (const source of sourcesOf(this.tree, element)) {
      const destination = this.destinationOf(source, false);
      if (destination !== undefined) return destination;
    }
    return undefined;
  }

  private destinationOf(reference: string, isPlain: boolean): string | undefined {
    const isKnownSafe = isPlain && reference !== '' && startsSafely(reference);
    if (!isKnownSafe && UNSAFE.test(reference)) return undefined;
    if (isPlain && this.resolve === undefined) return reference;
    const url = this.resolve?.(reference, isPlain) ?? reference;
    if (!UNUSUAL.test(url)) return url !== reference && UNSAFE.test(url) ? undefined : url;
    const tidy = trimUrl(withoutTabsAndNewlines(url));
    if (UNSAFE.test(tidy)) return undefined;
    const encoded = replaceInSlices(tidy, TO_ENCODE, encodeURIComponent);
    const syntax = ONE_PAIR_OF_PARENS.test(encoded) ? TO_ESCAPE_BESIDES_PARENS : TO_ESCAPE;
    // marked leaves a reference in a destination to the browser, even after a backslash.
    return replaceInSlices(encoded, syntax, (mark) => (mark === '&' ? '&amp;' : `\\${mark}`));
  }
}

/** No scheme of `UNSAFE` starts with `h`, `/` or `#`. */
function startsSafely(reference: string): boolean {
  const first = unitAt(reference, 0);
  return first === Unit.LowerH || first === Unit.Slash || first === Unit.Hash;
}

/** A title that only repeats the text is left out. */
export function withTitle(destination: string, given: string, text = ''): string {
  if (given === text || destination === '') return destination;
  const title = collapseWhitespace(given);
  if (title === '' || (text.length >= title.length && title === collapseWhitespace(text)))
    return destination;
  const escaped =
    title.search(IN_TITLE) < 0
      ? title
      : replaceInSlices(title, IN_TITLE, (mark) => REFERENCES[mark] ?? `\\${mark}`);
  return `${destination} "${escaped}"`;
}
