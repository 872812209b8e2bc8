// Makes domhandler's nodes. Its constructors pass through a base class that every kind of node
// shares, which V8 cannot specialize. These set the same fields in one step, on the same prototypes.

import { type AnyNode, Comment, Element, Text } from 'domhandler';

export type Attributes = Element['attribs'];

export const HTML_NAMESPACE = 'http://www.w3.org/1999/xhtml';
export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
export const MATHML_NAMESPACE = 'http://www.w3.org/1998/Math/MathML';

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

export const TEXT = 'text' as Text['type'];

export const TextNode = constructorOf(Text.prototype, function (this: Text, data: string) {
  this.parent = this.prev = this.next = this.startIndex = this.endIndex = null;
  this.data = data;
  this.type = TEXT;
});

export const ElementNode = constructorOf(
  Element.prototype,
  function (this: Element, name: string, attributes: Attributes, namespace: string) {
    this.parent = this.prev = this.next = this.startIndex = this.endIndex = null;
    this.children = [];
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

export function copyAttributes(attributes: Attributes): Attributes {
  return Object.assign(new AttributeMap(), attributes);
}
