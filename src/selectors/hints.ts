// What every match of a selector must have, so that its users can pass over other elements.

import { Name } from '../../assembly/names.js';
import type { Clue } from '../kernel/jobs.js';
import { LINK_NAMES } from './html-states.js';
import { selectorName } from './names.js';
import type { Complex, Simple } from './syntax.js';
import type { Key } from './types.js';

/** Every element meets it. */
export const NO_CLUES: readonly Clue[] = [{}];

export function cluesOfList(list: Complex[]): Clue[] {
  return list.flatMap((complex) => cluesOfCompound(subjectOf(complex)));
}

export function cluesOfCompound(simples: Simple[]): Clue[] {
  const tags = simples.map(cluesOfTag).find((found) => found !== undefined) ?? NO_CLUES;
  const inAttributes = simples.flatMap(clueOfAttribute);
  const best = inAttributes.find(({ text }) => text) ?? inAttributes[0];
  return tags.map((clue) => ({ ...clue, ...best }));
}

function cluesOfTag(simple: Simple): readonly Clue[] | undefined {
  if (simple.kind === 'type') return [{ tag: selectorName(simple.value).name }];
  if (simple.kind === 'is') return cluesOfList(simple.list);
  const isLink = simple.kind === 'keyword' && simple.keyword.endsWith('link');
  return isLink ? LINK_NAMES.map((tag) => ({ tag })) : undefined;
}

function clueOfAttribute(simple: Simple): Clue[] {
  if (simple.kind === 'id') return [{ attribute: Name.Id, text: simple.value }];
  if (simple.kind === 'class') return [{ attribute: Name.Class, text: simple.value }];
  if (simple.kind !== 'attribute' || simple.prefix === '*') return [];
  return [{ attribute: selectorName(simple.name).name, text: simple.value }];
}

export function keyOfList(list: Complex[]): Key | undefined {
  const simples = list.length === 1 ? subjectOf(list[0]) : [];
  const ofKind = (kind: Key['kind']) => simples.find((each): each is Key => each.kind === kind);
  return ofKind('id') ?? ofKind('class') ?? ofKind('type');
}

function subjectOf(complex: Complex): Simple[] {
  return complex[complex.length - 1].simples;
}
