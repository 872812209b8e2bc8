// The attributes of SVG and MathML elements, in the shape that cheerio gives them.

import type { Element } from 'domhandler';
import type { Budget } from '../budget.js';
import type { Attribute } from '../kernel/attributes.js';
import { addAttribute } from '../structure/attribute-objects.js';
import { NAMESPACED_ATTRIBUTES } from '../structure/foreign-names.js';
import { AttributeMap } from './nodes.js';

export function setForeignAttributes(
  element: Element,
  attributes: readonly Attribute[],
  budget: Budget,
): void {
  for (const { name, value } of attributes) {
    const parts = NAMESPACED_ATTRIBUTES.get(name);
    // cheerio files `xlink:href` under `href`. Beside a plain `href` it keeps its prefix, or one
    // of the two would be lost.
    if (
      parts === undefined ||
      (parts.prefix !== '' && attributes.some((other) => other.name === parts.localName))
    ) {
      addAttribute(element.attribs, name, value, budget);
      continue;
    }
    element.attribs[parts.localName] = value;
    element['x-attribsNamespace'] ??= new AttributeMap();
    element['x-attribsNamespace'][parts.localName] = parts.namespace;
    element['x-attribsPrefix'] ??= new AttributeMap();
    element['x-attribsPrefix'][parts.localName] = parts.prefix;
  }
}
