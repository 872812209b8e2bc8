// Nodes that have no token of their own. They are how a little markup can ask for a vast tree, so
// they are all made here, and counted.

import {
  type ChildNode,
  Document,
  type Element,
  isDocument,
  isTag,
  type ParentNode,
} from 'domhandler';
import { TaglexError } from '../errors.js';
import { type ChildLists, lastChildOf } from './child-lists.js';
import {
  copyAttributes,
  createInstruction,
  ElementNode,
  HTML_NAMESPACE,
  isInstruction,
} from './nodes.js';

/** Copied nodes and attributes that any input may cause, on top of one for each unit of its length. */
const BASE_ALLOWANCE = 500_000;

export class Copier {
  private readonly lists: ChildLists;
  private readonly noscripts: Element[];
  private readonly limit: number;
  private count = 0;

  constructor(lists: ChildLists, noscripts: Element[], inputLength: number) {
    this.lists = lists;
    this.noscripts = noscripts;
    this.limit = BASE_ALLOWANCE + inputLength;
  }

  /** Without its children. */
  copyElement(element: Element): Element {
    const { name, attribs, namespace = HTML_NAMESPACE } = element;
    this.charge(1 + Object.keys(attribs).length);
    const copy = new ElementNode(name, copyAttributes(attribs), namespace);
    for (const field of ['x-attribsNamespace', 'x-attribsPrefix'] as const) {
      if (element[field] !== undefined) copy[field] = copyAttributes(element[field]);
    }
    if (name === 'noscript' && namespace === HTML_NAMESPACE) this.noscripts.push(copy);
    return copy;
  }

  /** `source` may lie inside `target`. */
  replaceChildrenWithCopies(target: ParentNode, source: ParentNode): void {
    this.charge(1);
    const holder = new Document([]);
    const pending: [ParentNode, ParentNode][] = [[source, holder]];
    for (const [original, parent] of pending) {
      let next: ChildNode | null = null;
      for (let node = lastChildOf(original); node !== null; node = node.prev) {
        const copy = this.copyNode(node);
        this.lists.insert(parent, copy, next);
        if ('children' in node && 'children' in copy) pending.push([node, copy]);
        next = copy;
      }
    }
    this.lists.detachChildren(target);
    this.lists.moveChildren(holder, target);
  }

  private copyNode(node: ChildNode): ChildNode {
    if (isTag(node)) return this.copyElement(node);
    this.charge(1);
    if (isInstruction(node)) return createInstruction(node.data, node['x-target'], node['x-data']);
    return isDocument(node) ? new Document([]) : node.cloneNode();
  }

  private charge(amount: number): void {
    this.count += amount;
    if (this.count <= this.limit) return;
    throw new TaglexError(
      'tree-too-large',
      `The markup makes the parser copy more than ${this.limit} nodes and attributes, ` +
        'by reopening formatting elements or filling <selectedcontent>. tokenize can still read it.',
    );
  }
}
