// One attribute of an element, with no string made that is not needed.

import { Namespace, TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { requireString } from '../errors.js';
import { lookUpName, type WantedName } from '../kernel/names.js';
import { findUnknownField, readFieldValue } from '../kernel/read.js';
import {
  fieldsEnd,
  findField,
  firstField,
  hasFlag,
  headOfField,
  nameStartOf,
  Step,
  valueEndOf,
  valueStartOf,
} from '../kernel/records.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { adjustAttributeName } from '../structure/foreign-names.js';
import type { ParsedDocument } from '../structure/tree-handle.js';

/** By its name in lower case. A value of fewer than `shortest` units may be given as ''. */
export function findAttribute(
  tree: FlatTree,
  element: number,
  { name, text }: WantedName,
  shortest: number,
): string | undefined {
  const { nodes } = tree;
  const batch = nodes.batchOf(element);
  const at = nodes.placeOf(element);
  const field =
    name === Name.Unknown ? findUnknownField(batch, at, text) : findField(batch, at, name);
  if (field < 0) {
    const isMerged = hasFlag(nodes.head(element), TagFlag.Repeated);
    return isMerged ? tree.unlistedAttribute(element, text) : undefined;
  }
  // Decoding never makes a value longer.
  if (valueEndOf(batch, field) - valueStartOf(batch, field) < shortest) return '';
  return readFieldValue(batch, field, headOfField(batch, field));
}

/** As `getAttribute` finds it: the case of the name matters, except on an HTML element outside XHTML. */
export function findByQualifiedName(
  { tree, isXhtml }: ParsedDocument,
  element: number,
  name: string,
  shortest: number,
): string | undefined {
  requireString('the name', name);
  if (isXhtml) return findAsWritten(tree, element, name, shortest);
  const wanted = lookUpName(name);
  const isSpelled =
    tree.namespace(element) === Namespace.Html ||
    adjustAttributeName(wanted.text, tree.head(element)) === name;
  return isSpelled ? findAttribute(tree, element, wanted, shortest) : undefined;
}

/** In XHTML. The kernel knows a name only in its proper case, which has a capital only in `viewBox`. */
export function findAsWritten(
  tree: FlatTree,
  element: number,
  written: string,
  shortest: number,
): string | undefined {
  const { name, text } = lookUpName(written);
  const isKnown = written === (name === Name.Viewbox ? 'viewBox' : text);
  const wanted = { name: isKnown ? name : Name.Unknown, text: written };
  return findAttribute(tree, element, wanted, shortest);
}

/** In XHTML: the first with this local name and any prefix. */
export function findPrefixed(tree: FlatTree, element: number, local: string): string | undefined {
  return tree.attributes(element).find(({ name }) => name.endsWith(`:${local}`))?.value;
}

/** How much of the source an element's attributes take. */
export function lengthOfAttributes({ nodes }: FlatTree, element: number): number {
  const batch = nodes.batchOf(element);
  const first = firstField(batch, nodes.placeOf(element));
  const last = fieldsEnd(batch, nodes.placeOf(element)) - Step.Field;
  return last < first ? 0 : valueEndOf(batch, last) - nameStartOf(batch, first);
}
