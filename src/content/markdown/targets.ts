// Where links and images point, as Markdown writes it.

import { TagFlag } from '../../../assembly/layout.js';
import { Name } from '../../../assembly/names.js';
import { hasFlag } from '../../kernel/records.js';
import type { Resolver } from '../../links/resolve.js';
import { withoutTabsAndNewlines } from '../../links/url-limits.js';
import type { FlatTree } from '../../structure/flat-tree.js';
import { replaceInSlices } from '../../text/slices.js';
import { trimUrl } from '../../text/whitespace.js';
import { Unit, type UnitBuffer } from '../unit-buffer.js';

/** Following one runs code or reads the reader's own files. */
const UNSAFE = /^[\s\0- ]*(?:javascript|vbscript|data|file):/i;
/** What may need care in a destination, or may hide its scheme. */
const UNUSUAL = /[^!-'*-;=?-[\]-_a-{}~]|&#?\w+;/;
const TO_ENCODE = /[\s\0- <>|`\x7f]/g;
const TO_ESCAPE = /[\\()]|&(?=#?\w*(?:;|$))/g;
const TO_ESCAPE_BESIDES_PARENS = /\\|&(?=#?\w*(?:;|$))/g;
const ONE_PAIR_OF_PARENS = /^[^()]*\([^()]*\)[^()]*$/;
/** A longer destination is written only so many times, so that repeats cannot swell the output. */
const LONGEST_REPEATED = 256;
const MOST_REPEATS = 8;

/** A link is written once for each block that it spans, and for each copy of its element. */
export interface Target {
  readonly destination: string;
  uses: number;
}

export class Targets {
  private readonly tree: FlatTree;
  private readonly resolve: Resolver | undefined;
  /** By where the element starts, which a copy has in common with its original. */
  private readonly ofCopies = new Map<number, Target | undefined>();

  constructor(tree: FlatTree, resolve: Resolver | undefined) {
    this.tree = tree;
    this.resolve = resolve;
  }

  ofLink(element: number): Target | undefined {
    if (!hasFlag(this.tree.head(element), TagFlag.Copy)) return this.readLink(element);
    const start = this.tree.nodes.start(element);
    if (!this.ofCopies.has(start)) this.ofCopies.set(start, this.readLink(element));
    return this.ofCopies.get(start);
  }

  /** '' if it has none that can be kept. */
  ofImage(element: number): string {
    const source = this.tree.attribute(element, Name.Src);
    return (source && this.destinationOf(source)) ?? '';
  }

  private readLink(element: number): Target | undefined {
    const { tree } = this;
    let href = tree.attribute(element, Name.Href);
    if (hasFlag(tree.head(element), TagFlag.Svg)) href ??= tree.attribute(element, Name.Xlink_Href);
    const destination = href === undefined ? undefined : this.destinationOf(href);
    return destination === undefined ? undefined : { destination, uses: 0 };
  }

  private destinationOf(reference: string): string | undefined {
    if (UNSAFE.test(reference)) return undefined;
    const url = this.resolve?.(reference) ?? reference;
    if (!UNUSUAL.test(url)) return url !== reference && UNSAFE.test(url) ? undefined : url;
    const tidy = trimUrl(withoutTabsAndNewlines(url));
    if (UNSAFE.test(tidy)) return undefined;
    const encoded = replaceInSlices(tidy, TO_ENCODE, encodeURIComponent);
    const syntax = ONE_PAIR_OF_PARENS.test(encoded) ? TO_ESCAPE_BESIDES_PARENS : TO_ESCAPE;
    return replaceInSlices(encoded, syntax, '\\$&');
  }
}

export function isUsedUp({ destination, uses }: Target): boolean {
  return uses >= MOST_REPEATS && destination.length > LONGEST_REPEATED;
}

export function writeDestination(destination: string, out: UnitBuffer): void {
  out.push(Unit.CloseBracket);
  out.push(Unit.OpenParen);
  out.writeLong(destination);
  out.push(Unit.CloseParen);
}
