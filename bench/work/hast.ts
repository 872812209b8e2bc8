import type { Nodes } from 'hast';
import { sink } from './use.js';

/** Reads each name, text and line, and returns the number of elements. */
export function walk(node: Nodes): number {
  sink.total = (node.position?.start.line ?? 0) + ('value' in node ? node.value.length : 0);
  if (!('children' in node)) return 0;
  let elements = 0;
  if (node.type === 'element') {
    sink.total = node.tagName.length;
    elements = 1 + (node.content === undefined ? 0 : walk(node.content));
  }
  for (const child of node.children) elements += walk(child);
  return elements;
}
