// The Standard's adjustments to the names of SVG and MathML elements and attributes.

import type { Element } from 'domhandler';
import {
  AttributeMap,
  type Attributes,
  ElementNode,
  MATHML_NAMESPACE,
  SVG_NAMESPACE,
} from './nodes.js';

function byLowerCase(names: string): Map<string, string> {
  return new Map(names.split(/\s+/).map((name) => [name.toLowerCase(), name]));
}

const SVG_ELEMENTS = byLowerCase(`altGlyph altGlyphDef altGlyphItem animateColor animateMotion
  animateTransform clipPath feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix
  feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG
  feFuncR feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight
  feSpecularLighting feSpotLight feTile feTurbulence foreignObject glyphRef linearGradient
  radialGradient textPath`);

const SVG_ATTRIBUTES = byLowerCase(`attributeName attributeType baseFrequency baseProfile calcMode
  clipPathUnits diffuseConstant edgeMode filterUnits glyphRef gradientTransform gradientUnits
  kernelMatrix kernelUnitLength keyPoints keySplines keyTimes lengthAdjust limitingConeAngle
  markerHeight markerUnits markerWidth maskContentUnits maskUnits numOctaves pathLength
  patternContentUnits patternTransform patternUnits pointsAtX pointsAtY pointsAtZ preserveAlpha
  preserveAspectRatio primitiveUnits refX refY repeatCount repeatDur requiredExtensions
  requiredFeatures specularConstant specularExponent spreadMethod startOffset stdDeviation
  stitchTiles surfaceScale systemLanguage tableValues targetX targetY textLength viewBox viewTarget
  xChannelSelector yChannelSelector zoomAndPan`);

const MATHML_ATTRIBUTES = byLowerCase('definitionURL');

function inNamespace(namespace: string, prefix: string, localNames: string) {
  return localNames.split(' ').map((localName) => {
    const name = prefix === '' ? localName : `${prefix}:${localName}`;
    return [name, { namespace, prefix, localName }] as const;
  });
}

const XMLNS_NAMESPACE = 'http://www.w3.org/2000/xmlns/';
const NAMESPACED_ATTRIBUTES = new Map([
  ...inNamespace(
    'http://www.w3.org/1999/xlink',
    'xlink',
    'actuate arcrole href role show title type',
  ),
  ...inNamespace('http://www.w3.org/XML/1998/namespace', 'xml', 'lang space'),
  ...inNamespace(XMLNS_NAMESPACE, '', 'xmlns'),
  ...inNamespace(XMLNS_NAMESPACE, 'xmlns', 'xlink'),
]);

export function createForeignElement(
  name: string,
  attributes: Attributes,
  isSvg: boolean,
): Element {
  const element = isSvg
    ? new ElementNode(SVG_ELEMENTS.get(name) ?? name, new AttributeMap(), SVG_NAMESPACE)
    : new ElementNode(name, new AttributeMap(), MATHML_NAMESPACE);
  const spellings = isSvg ? SVG_ATTRIBUTES : MATHML_ATTRIBUTES;
  for (const key of Object.keys(attributes)) {
    const parts = NAMESPACED_ATTRIBUTES.get(key);
    // cheerio files `xlink:href` under `href`. Beside a plain `href` it keeps its prefix, or one
    // of the two would be lost.
    if (parts === undefined || (parts.prefix !== '' && parts.localName in attributes)) {
      element.attribs[spellings.get(key) ?? key] = attributes[key];
      continue;
    }
    element.attribs[parts.localName] = attributes[key];
    element['x-attribsNamespace'] ??= new AttributeMap();
    element['x-attribsNamespace'][parts.localName] = parts.namespace;
    element['x-attribsPrefix'] ??= new AttributeMap();
    element['x-attribsPrefix'][parts.localName] = parts.prefix;
  }
  return element;
}
