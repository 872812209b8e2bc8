// The attributes of SVG and MathML elements, in the shape that cheerio gives them.

import type { Element } from 'domhandler';
import type { Attribute } from '../kernel/read.js';
import type { AttributeWriter } from '../structure/attribute-objects.js';
import { NAMESPACED_ATTRIBUTES } from '../structure/foreign-names.js';
import { AttributeMap } from './nodes.js';

export function setForeignAttributes(
  element: Element,
  attributes: readonly Attribute[],
  writer: AttributeWriter,
): void {
  for (const { name, value } of attributes) {
    const parts = NAMESPACED_ATTRIBUTES.get(name);
    // cheerio files `xlink:href` under `href`. Beside a plain `href` it keeps its prefix, or one
    // of the two would be lost.
    if (
      parts === undefined ||
      (parts.prefix !== '' && attributes.some((other) => other.name === parts.localName))
    ) {
      writer.add(element.attribs, name, value);
      continue;
    }
    element.attribs[parts.localName] = value;
    element['x-attribsNamespace'] ??= new AttributeMap();
    element['x-attribsNamespace'][parts.localName] = parts.namespace;
    element['x-attribsPrefix'] ??= new AttributeMap();
    element['x-attribsPrefix'][parts.localName] = parts.prefix;
  }
}
