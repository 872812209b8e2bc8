// React streams a slow part of a page as `<div hidden id="S:0">` at the end. A script then moves its
// content to `<template id="B:0">`, in place of the fallback up to `<!--/$-->`, or to `<template id="P:0">`.

import { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import { childrenOf, elementsNamed } from '../structure/document-elements.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { StringMap } from '../text/string-map.js';
import { SEGMENT_ID } from './box-rules.js';

/** By element: what it shows in place of its children. */
export type ShownChildren = Map<number, number[]>;

const PLACEHOLDER_ID = /^(.*)([BP]):([\da-f]+)$/;
/** A segment of a table comes as a part of a hidden table. */
const SEGMENT_NAMES = [Name.Div, Name.Table, Name.Tbody, Name.Tr];

/** A program may ask for the text of each element of a page, so they are found once. */
const movesByTree = new WeakMap<FlatTree, ShownChildren>();

function idOf(tree: FlatTree, element: number): string {
  return tree.attribute(element, Name.Id) ?? '';
}

export function isPlaceholder(tree: FlatTree, template: number): boolean {
  return PLACEHOLDER_ID.test(idOf(tree, template));
}

export function segmentMoves(tree: FlatTree): ShownChildren {
  const moves = movesByTree.get(tree) ?? findMoves(tree);
  movesByTree.set(tree, moves);
  return moves;
}

function findMoves(tree: FlatTree): ShownChildren {
  const segments = new StringMap<number>();
  for (const element of SEGMENT_NAMES.flatMap((name) => elementsNamed(tree, name))) {
    const [, prefix, number] = SEGMENT_ID.exec(idOf(tree, element)) ?? [];
    if (number !== undefined) segments.set(`${prefix}:${number}`, element);
  }
  const fillings = new Map<number, number>();
  const moves: ShownChildren = new Map();
  for (const template of elementsNamed(tree, Name.Template)) {
    const [, prefix, , number] = PLACEHOLDER_ID.exec(idOf(tree, template)) ?? [];
    const segment = segments.get(`${prefix}:${number}`) ?? 0;
    // One that comes earlier could hold its own placeholder.
    if (segment < template || moves.has(segment)) continue;
    fillings.set(template, segment);
    moves.set(segment, []);
  }
  const parents = new Set(Array.from(fillings.keys(), (template) => tree.parent(template)));
  for (const parent of parents)
    if (!moves.has(parent)) moves.set(parent, filledChildren(tree, parent, fillings));
  return moves;
}

function filledChildren(tree: FlatTree, parent: number, fillings: Map<number, number>): number[] {
  const shown: number[] = [];
  /** A segment may have placeholders of its own. Each list is reversed. */
  const pending = [childrenOf(tree, parent).reverse()];
  while (pending.length > 0) {
    const siblings = pending[pending.length - 1];
    const child = siblings.pop();
    const segment = child === undefined ? undefined : fillings.get(child);
    if (child === undefined) pending.pop();
    else if (segment === undefined) shown.push(child);
    else {
      if (PLACEHOLDER_ID.exec(idOf(tree, child))?.[2] === 'B') dropFallback(tree, siblings);
      pending.push(childrenOf(tree, segment).reverse());
    }
  }
  return shown;
}

/** A boundary is `<!--$-->` or its like, and then `<!--/$-->`. They nest. */
function dropFallback(tree: FlatTree, siblings: number[]): void {
  for (let depth = 1; depth > 0 && siblings.length > 0;) {
    const node = siblings.pop() as number;
    const data = tree.kind(node) === Kind.Comment ? tree.data(node) : '';
    depth += Number(data.startsWith('$')) - Number(data === '/$');
  }
}
