// Where links and images point, as Markdown writes it.

import { Name } from '../../../assembly/names.js';
import { Namespace } from '../../../assembly/terms.js';
import { unitAt } from '../../built-ins.js';
import type { Resolver } from '../../resolve/resolve.js';
import { withoutTabsAndNewlines } from '../../resolve/url-limits.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { replaceInSlices } from '../../text/slices.js';
import { trimUrl } from '../../text/whitespace.js';

/** Following one runs code or reads the reader's own files. */
const UNSAFE = /^[\s\0- ]*(?:javascript|vbscript|data|file):/i;
/** No such scheme starts with one of these. */
const SAFE_STARTS = Array.from('h/#', (first) => unitAt(first, 0));
/** What may need care in a destination, or may hide its scheme. */
const UNUSUAL = /[^!-'*-;=?-[\]-_a-{}~]|&#?\w+;/;
const TO_ENCODE = /[\s\0- <>|`\x7f]/g;
const TO_ESCAPE = /[\\()]|&(?=#?\w*(?:;|$))/g;
const TO_ESCAPE_BESIDES_PARENS = /\\|&(?=#?\w*(?:;|$))/g;
const ONE_PAIR_OF_PARENS = /^[^()]*\([^()]*\)[^()]*$/;

/** A link is written once for each block that it spans. */
export interface Target {
  readonly destination: string;
  uses: number;
}

export class Targets {
  private readonly tree: FlatTree;
  private readonly resolve: Resolver | undefined;

  constructor(tree: FlatTree, resolve: Resolver | undefined) {
    this.tree = tree;
    this.resolve = resolve;
  }

  /** '' if it has none that can be kept. */
  ofImage(element: number): string {
    return this.destinationIn(element, Name.Src, false) ?? '';
  }

  ofLink(element: number): Target | undefined {
    const isInSvg = this.tree.namespace(element) === Namespace.Svg;
    const name =
      isInSvg && this.tree.attribute(element, Name.Href) === undefined
        ? Name.Xlink_Href
        : Name.Href;
    const destination = this.destinationIn(element, name, true);
    return destination === undefined ? undefined : { destination, uses: 0 };
  }

  private destinationIn(element: number, name: Name, mayBeEmpty: boolean): string | undefined {
    const attributes = this.tree.ownAttributes(element);
    const index = attributes.indexOf(name);
    const reference = index < 0 ? undefined : attributes.value(index);
    if (reference === undefined || (reference === '' && !mayBeEmpty)) return undefined;
    const isPlain = attributes.isPlainUrl(index);
    const isKnownSafe = isPlain && reference !== '' && SAFE_STARTS.includes(unitAt(reference, 0));
    return isKnownSafe && this.resolve === undefined
      ? reference
      : this.destinationOf(reference, isPlain);
  }

  private destinationOf(reference: string, isPlain: boolean): string | undefined {
    if (UNSAFE.test(reference)) return undefined;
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
