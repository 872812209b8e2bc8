// What `console.log` shows of a node: one short line, in which a terminal finds nothing to obey.

import { quote } from '../errors.js';
import type { FlatTree } from '../structure/flat-tree.js';
import { printable } from '../text/printable.js';

/** Node, Bun and Deno all look for a method of this name. */
export const INSPECT: unique symbol = Symbol.for('nodejs.util.inspect.custom');

const MAX_ATTRIBUTES = 16;

function show(text: string): string {
  return printable(quote(text));
}

function showName(name: string): string {
  return show(name).slice(1, -1);
}

export function describeElement(tree: FlatTree, element: number, tagName: string): string {
  const attributes = tree.attributes(element);
  const shown = attributes
    .slice(0, MAX_ATTRIBUTES)
    .map(({ name, value }) => ` ${showName(name)}=${show(value)}`);
  return `<${showName(tagName)}${shown.join('')}${attributes.length > shown.length ? ' …' : ''}>`;
}

export function describeOther(label: string, text: string | undefined): string {
  return text === undefined ? showName(label) : `${showName(label)} ${show(text)}`;
}
