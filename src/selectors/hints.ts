// What every match of a selector must have, so that its users can pass over other elements.

import type { Name } from '../../assembly/names.js';
import { LINK_NAMES } from './html-states.js';
import { selectorName } from './names.js';
import type { Complex, Simple } from './syntax.js';
import type { Key } from './types.js';

export function namesOfList(list: Complex[]): Name[] | undefined {
  const all = new Set<Name>();
  for (const complex of list) {
    const names = subjectOf(complex)
      .map(namesOfSimple)
      .find((found) => found !== undefined);
    if (names === undefined) return undefined;
    for (const name of names) all.add(name);
  }
  return [...all];
}

function namesOfSimple(simple: Simple): readonly Name[] | undefined {
  if (simple.kind === 'type') return [selectorName(simple.value).name];
  if (simple.kind === 'is') return namesOfList(simple.list);
  return simple.kind === 'keyword' && simple.keyword.endsWith('link') ? LINK_NAMES : undefined;
}

export function keyOfList(list: Complex[]): Key | undefined {
  const simples = list.length === 1 ? subjectOf(list[0]) : [];
  const ofKind = (kind: Key['kind']) => simples.find((each): each is Key => each.kind === kind);
  return ofKind('id') ?? ofKind('class') ?? ofKind('type');
}

function subjectOf(complex: Complex): Simple[] {
  return complex[complex.length - 1].simples;
}
