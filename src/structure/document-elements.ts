// Finding elements of the document itself in a tree. Those in templates and shadow roots are not.

import { Name } from '../../assembly/names.js';
import { Namespace } from '../../assembly/terms.js';
import type { Budget } from '../budget.js';
import { createResolver, type Resolver } from '../resolve/resolve.js';
import type { FlatTree } from './flat-tree.js';
import type { ParsedDocument } from './tree-handle.js';

function isHtml(tree: FlatTree, node: number): boolean {
  return tree.isElement(node) && tree.namespace(node) === Namespace.Html;
}

/** The HTML elements of a name, in tree order. */
export function elementsNamed(tree: FlatTree, name: Name): number[] {
  const { nodes, count } = tree;
  const found: number[] = [];
  let template = nodes.find(Name.Template, 1, count);
  let afterTemplate = 0;
  for (
    let node = nodes.find(name, 1, count);
    node < count;
    node = nodes.find(name, node + 1, count)
  ) {
    for (; template < node; template = nodes.find(Name.Template, template + 1, count)) {
      if (isHtml(tree, template)) afterTemplate = Math.max(afterTemplate, tree.after(template));
    }
    if (node >= afterTemplate && isHtml(tree, node)) found.push(node);
  }
  return found;
}

const baseHrefs = new WeakMap<FlatTree, string | undefined>();

/** A program may ask for the Markdown of each element of a page, so this is found once. */
function baseHrefOf(tree: FlatTree): string | undefined {
  if (!baseHrefs.has(tree)) {
    const hrefs = elementsNamed(tree, Name.Base).map((base) => tree.attribute(base, Name.Href));
    baseHrefs.set(
      tree,
      hrefs.find((href) => href !== undefined),
    );
  }
  return baseHrefs.get(tree);
}

/** `address` outranks the document's own. */
export function resolverOf(
  document: ParsedDocument,
  budget: Budget,
  address = document.address,
): Resolver | undefined {
  if (address === undefined) return undefined;
  return createResolver(address, baseHrefOf(document.tree), () => document.encoding, budget);
}

/** Zero, for the document, if there is none: in a fragment, or beside a frameset. */
export function bodyOf(tree: FlatTree): number {
  const { nodes, count } = tree;
  for (
    let node = nodes.find(Name.Body, 1, count);
    node < count;
    node = nodes.find(Name.Body, node + 1, count)
  ) {
    const parent = tree.parent(node);
    if (tree.name(parent) === Name.Html && tree.parent(parent) === 0 && isHtml(tree, node))
      return node;
  }
  return 0;
}

export function childrenOf(tree: FlatTree, parent: number): number[] {
  const children: number[] = [];
  for (let node = parent + 1, end = tree.after(parent); node < end; node = tree.after(node))
    children.push(node);
  return children;
}
