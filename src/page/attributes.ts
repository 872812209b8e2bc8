// One attribute of an element, with no string made that is not needed.

import { Namespace } from '../../assembly/terms.js';
import { requireString } from '../errors.js';
import { lookUpName, lookUpXmlName } from '../kernel/names.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { adjustAttributeName } from '../structure/foreign-names.js';
import type { ParsedDocument } from '../structure/tree-handle.js';

/** As `getAttribute` finds it: the case of the name matters, except on an HTML element outside XHTML. */
export function findByQualifiedName(
  { tree, isXhtml }: ParsedDocument,
  element: number,
  name: string,
  shortest: number,
): string | undefined {
  requireString('the name', name);
  if (isXhtml) return tree.findAttribute(element, lookUpXmlName(name), shortest);
  const wanted = lookUpName(name);
  const isSpelled =
    tree.namespace(element) === Namespace.Html ||
    adjustAttributeName(wanted.text, tree.namespace(element)) === name;
  return isSpelled ? tree.findAttribute(element, wanted, shortest) : undefined;
}

/** In XHTML: the first with this local name and any prefix. */
export function findPrefixed(tree: FlatTree, element: number, local: string): string | undefined {
  return tree.attributes(element).find(({ name }) => name.endsWith(`:${local}`))?.value;
}
