// One attribute of an element, with no string made that is not needed.

import { Namespace, TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { requireString } from '../errors.js';
import { lookUpName, type WantedName } from '../kernel/names.js';
import { findUnknownField, readFieldValue } from '../kernel/read.js';
import { findField, hasFlag, headOfField, valueEndOf, valueStartOf } from '../kernel/records.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { adjustAttributeName } from '../structure/foreign-names.js';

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

/** As `getAttribute` finds it: the case of the name matters, except on an HTML element. */
export function findByQualifiedName(
  tree: FlatTree,
  element: number,
  name: string,
  shortest: number,
): string | undefined {
  const wanted = lookUpName(requireString('the name', name));
  const isSpelled =
    tree.namespace(element) === Namespace.Html ||
    adjustAttributeName(wanted.text, tree.head(element)) === name;
  return isSpelled ? findAttribute(tree, element, wanted, shortest) : undefined;
}
