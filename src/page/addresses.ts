// The `href` and `src` of elements, resolved.

import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import { Budget } from '../budget.js';
import { lookUpName } from '../kernel/names.js';
import { createResolver, type Resolver } from '../resolve/resolve.js';
import { resolverOf } from '../structure/document-elements.js';
import type { ParsedDocument } from '../structure/tree-handle.js';

export type AddressName = Name.Href | Name.Src;

const WITH_HREF = [Name.A, Name.Area, Name.Base, Name.Link];
const WITH_HREF_IN_SVG = [Name.A, Name.Image, Name.Use];
const WITH_SRC = [
  Name.Img,
  Name.Script,
  Name.Iframe,
  Name.Frame,
  Name.Embed,
  Name.Audio,
  Name.Video,
  Name.Source,
  Name.Track,
  Name.Input,
];

/** For a page without an address. Whole URLs and a whole `<base>` still resolve against it. */
const NO_ADDRESS = 'no-address:/';

/** A refused `<base>` is not read again for each link of a program that goes on after the error. */
function resolverOrRefusal(document: ParsedDocument, budget: Budget): Resolver {
  try {
    return resolverOf(document, budget, document.address ?? NO_ADDRESS) as Resolver;
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

export class Addresses {
  private readonly document: ParsedDocument;
  private readonly budget: Budget;
  private readonly resolve: Resolver;
  /** By element, since none has both members. So reading one again is not charged again. */
  private readonly known: (string | undefined)[];

  constructor(document: ParsedDocument, maxItems: number) {
    const { tree } = document;
    this.document = document;
    this.budget = new Budget(maxItems, tree.length);
    this.resolve = resolverOrRefusal(document, this.budget);
    this.known = new Array(tree.count);
  }

  /** Undefined for an element that has no such member in a browser. */
  of(element: number, name: AddressName): string | undefined {
    if (!this.hasMember(element, name)) return undefined;
    this.known[element] ??= this.find(element, name);
    return this.known[element];
  }

  private hasMember(element: number, name: AddressName): boolean {
    const { tree } = this.document;
    const tag = tree.name(element);
    if (tree.namespace(element) === Namespace.Svg)
      return name === Name.Href && WITH_HREF_IN_SVG.includes(tag);
    return tree.isHtml(element, tag) && (name === Name.Href ? WITH_HREF : WITH_SRC).includes(tag);
  }

  private find(element: number, name: AddressName): string {
    const { tree, address } = this.document;
    const isBase = tree.name(element) === Name.Base;
    let value = tree.attribute(element, name);
    if (tree.namespace(element) === Namespace.Svg)
      value ??= tree.findAttribute(element, lookUpName('xlink:href'));
    if (value === undefined) return isBase ? (address ?? '') : '';
    // `<base href=a/>` is not applied to itself.
    const resolve = isBase
      ? createResolver(address ?? NO_ADDRESS, undefined, () => 'utf-8', this.budget)
      : this.resolve;
    const url = resolve(value);
    return url === null || url.startsWith(NO_ADDRESS) ? value : url;
  }
}
