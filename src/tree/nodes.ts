// Makes domhandler's nodes. Its constructors pass through a base class that every kind of node
// shares, which V8 cannot specialize. These set the same fields in one step, on the same prototypes.

import { type AnyNode, type ChildNode, Comment, Element, Text } from 'domhandler';
import type { Attributes } from '../structure/attribute-objects.js';

/**
 * A processing instruction. It is a comment, whose `data` is all between `<` and `>`, because
 * cheerio's serializer leaves out every directive but the doctype.
 */
export interface Instruction extends Comment {
  'x-target': string;
  'x-data': string;
}

export function isInstruction(node: AnyNode): node is Instruction {
  return 'x-target' in node;
}

function constructorOf<Made, Parameters extends unknown[]>(
  prototype: object,
  initialize: (this: Made, ...parameters: Parameters) => void,
): new (
  ...parameters: Parameters
) => Made {
  initialize.prototype = prototype;
  return initialize as unknown as new (
    ...parameters: Parameters
  ) => Made;
}

/** Inherits nothing, so any name is safe, yet is not the hash table that `Object.create(null)` is. */
export const AttributeMap = constructorOf(
  Object.freeze(Object.create(null)),
  function Attributes(this: Attributes) {},
);

const TEXT = 'text' as Text['type'];

export const TextNode = constructorOf(Text.prototype, function (this: Text, data: string) {
  this.parent = this.prev = this.next = this.startIndex = this.endIndex = null;
  this.data = data;
  this.type = TEXT;
});

export const ElementNode = constructorOf(
  Element.prototype,
  function (
    this: Element,
    name: string,
    attributes: Attributes,
    namespace: string,
    children: ChildNode[],
  ) {
    this.parent = this.prev = this.next = this.startIndex = this.endIndex = null;
    this.children = children;
    this.name = name;
    this.attribs = attributes;
    this.type = (name === 'script' || name === 'style' ? name : 'tag') as Element['type'];
    this.namespace = namespace;
    this['x-attribsNamespace'] = undefined;
    this['x-attribsPrefix'] = undefined;
  },
);

export function createInstruction(source: string, target: string, data: string): Instruction {
  return Object.assign(new Comment(source), { 'x-target': target, 'x-data': data });
}
