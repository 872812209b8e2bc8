// The Standard's adjustments to the names of SVG and MathML elements and attributes.

import { Namespace } from '../../assembly/terms.js';

export { NAMESPACE_URIS } from '../kernel/xml-namespaces.js';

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

/** Both take a name in lower case, and the namespace of its element. */
export function adjustTagName(name: string, namespace: Namespace): string {
  return namespace === Namespace.Svg ? (SVG_ELEMENTS.get(name) ?? name) : name;
}

export function adjustAttributeName(name: string, namespace: Namespace): string {
  if (namespace === Namespace.Html) return name;
  return (namespace === Namespace.Svg ? SVG_ATTRIBUTES : MATHML_ATTRIBUTES).get(name) ?? name;
}

function inNamespace(namespace: string, prefix: string, localNames: string) {
  return localNames.split(' ').map((localName) => {
    const name = prefix === '' ? localName : `${prefix}:${localName}`;
    return [name, { namespace, prefix, localName }] as const;
  });
}

const XMLNS_NAMESPACE = 'http://www.w3.org/2000/xmlns/';

/** By qualified name: those that have a namespace on an SVG or MathML element. */
export const NAMESPACED_ATTRIBUTES = new Map([
  ...inNamespace(
    'http://www.w3.org/1999/xlink',
    'xlink',
    'actuate arcrole href role show title type',
  ),
  ...inNamespace('http://www.w3.org/XML/1998/namespace', 'xml', 'lang space'),
  ...inNamespace(XMLNS_NAMESPACE, '', 'xmlns'),
  ...inNamespace(XMLNS_NAMESPACE, 'xmlns', 'xlink'),
]);

/** In XHTML: the attribute that declares the prefix of this name, or the lack of one. */
export function declarationFor(name: string): string {
  const colon = name.indexOf(':');
  return colon < 0 ? 'xmlns' : `xmlns:${name.slice(0, colon)}`;
}
