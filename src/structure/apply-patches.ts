// Moves the content of each `<template for>` of a tree to its marker.

import { TagFlag } from '../../assembly/layout.js';
import { Name } from '../../assembly/names.js';
import { Kind } from '../../assembly/terms.js';
import type { Budget } from '../budget.js';
import type { NodeList } from '../kernel/nodes.js';
import { readData, readTarget } from '../kernel/read.js';
import { hasFlag, kindOf, nameOf } from '../kernel/records.js';
import { DETACHED, type LinkedNodes } from './linked-nodes.js';
import { Patches } from './patches.js';

export type Patch = [template: number, marker: number];

/** The nodes must still be in the order of the source. */
export function findPatches(nodes: NodeList, templates: number[], budget: Budget): Patch[] {
  const nameOfMarker = (template: number): string | undefined =>
    hasFlag(nodes.head(template), TagFlag.ShadowRoot)
      ? undefined
      : nodes.attributesOf(template).get(Name.For);
  if (!templates.some(nameOfMarker)) return [];
  const patches = new Patches(budget);
  const found: Patch[] = [];
  const open = [0];
  for (let node = 1; node < nodes.count; node++) {
    const head = nodes.head(node);
    const parent = nodes.parent(node);
    const at = nodes.start(node);
    while ((open.at(-1) as number) > parent) patches.close(open.pop() as number, at);
    if (kindOf(head) === Kind.Instruction) {
      const data = readData(nodes.batchOf(node), nodes.placeOf(node));
      patches.addInstruction(node, parent, at, targetOf(nodes, node), data);
    }
    if (kindOf(head) !== Kind.StartTag) continue;
    open.push(node);
    if (hasFlag(head, TagFlag.Foreign)) continue;
    if (nameOf(head) === Name.Body) patches.body = node;
    if (nameOf(head) !== Name.Template) continue;
    const marker = patches.openTemplate(node, parent, at, nameOfMarker(node));
    if (marker !== undefined) found.push([node, marker.number]);
  }
  return found;
}

export function applyPatch(nodes: NodeList, links: LinkedNodes, [template, marker]: Patch): void {
  const parent = links.parent(marker);
  if (parent === DETACHED) return;
  // What the parser had not reached yet is not replaced.
  for (let depth = Number(targetOf(nodes, marker) === 'start'); depth > 0;) {
    const next = links.next(marker);
    if (next === 0 || next >= template) break;
    const target = targetOf(nodes, next);
    depth += Number(target === 'start') - Number(target === 'end');
    links.detach(next);
  }
  for (let child = links.firstChild(template); child !== 0; child = links.firstChild(template))
    links.move(child, parent, marker);
  links.detach(marker);
  links.detach(template);
}

function targetOf(nodes: NodeList, node: number): string {
  const isInstruction = kindOf(nodes.head(node)) === Kind.Instruction;
  return isInstruction ? readTarget(nodes.batchOf(node), nodes.placeOf(node)) : '';
}
