// Questions about the stack of open elements. None walks it: each name has a chain of its open
// elements, and each entry knows the rank of the nearest boundary of each kind.

import { nameOf } from '../core/records';
import { Area, Limit } from '../layout';
import { mix } from '../lookup/fingerprint';
import { Name } from '../names';
import { findCell, requireCell } from './cells';
import { NO_ELEMENT, OpenElement } from './entries';
import { tree } from './tree-state';

/** The key of a known HTML name. That of `Name.Unknown` leads to no element. */
export function keyOf(name: i32): usize {
  return Area.Chains + (name << 2);
}

/** The key for the name of the tag in hand. An unknown name has one only while it is open. */
export function keyOfTag(isForeign: bool, willOpen: bool): usize {
  const name = nameOf(tree.token.head);
  if (name !== Name.Unknown) return keyOf(isForeign ? name + Limit.Names : name);
  const fingerprint = mix(tree.token.fingerprint, u64(isForeign));
  return max(willOpen ? requireCell(fingerprint) : findCell(fingerprint), keyOf(name));
}

export function isCell(key: usize): bool {
  return key >= <usize>Area.Heap;
}

export function topmostAt(key: usize): OpenElement {
  return load<OpenElement>(key);
}

export function topmost(name: i32): OpenElement {
  return load<OpenElement>(name << 2, Area.Chains);
}

export function isOpen(name: i32): bool {
  return topmost(name) !== NO_ELEMENT;
}

export function isCurrent(name: i32): bool {
  return tree.current.key === keyOf(name);
}

/** Zero if none is open. */
export function rankOf(name: i32): i32 {
  return topmost(name).rank;
}

export function higher(first: OpenElement, second: OpenElement): OpenElement {
  return second.rank > first.rank ? second : first;
}

export function topmostOf(first: Name, second: Name, third: Name = Name.Unknown): OpenElement {
  return higher(higher(topmost(first), topmost(second)), topmost(third));
}

export function isInScope(element: OpenElement): bool {
  return element.rank >= tree.current.scopeRank;
}

export function hasInScope(name: i32): bool {
  return isInScope(topmost(name));
}

export function hasParagraphInButtonScope(): bool {
  return hasInScope(Name.P) && rankOf(Name.P) > rankOf(Name.Button);
}

export function isInTableScope(element: OpenElement): bool {
  return element.rank >= max(max(rankOf(Name.Table), rankOf(Name.Template)), 1);
}
