// Writes trees in the format of the html5lib suite, without recursion.

import { isInstruction } from 'taglex/tree';

/** `describe(node)` gives `{ label, attributes, children }`. It has no outside names, so a page can run it. */
export function outline(roots, describe) {
  const lines = [];
  const pending = [...roots].reverse().map((node) => [node, '| ']);
  while (pending.length > 0) {
    const [node, indent] = pending.pop();
    const { label, attributes = [], children = [] } = describe(node);
    lines.push(indent + label);
    attributes.sort(([one], [other]) => (one < other ? -1 : 1));
    for (const [name, value] of attributes) lines.push(`${indent}  ${name}="${value}"`);
    for (const child of [...children].reverse()) pending.push([child, `${indent}  `]);
  }
  return lines.join('\n');
}

export const PREFIXES = {
  'http://www.w3.org/1999/xhtml': '',
  'http://www.w3.org/2000/svg': 'svg ',
  'http://www.w3.org/1998/Math/MathML': 'math ',
};

export function doctypeLabel(name, publicId, systemId) {
  return `<!DOCTYPE ${name}${publicId || systemId ? ` "${publicId}" "${systemId}"` : ''}>`;
}

function checkedChildren(parent) {
  const { children } = parent;
  children.forEach((child, index) => {
    const isLinked =
      child.parent === parent &&
      child.prev === (children[index - 1] ?? null) &&
      child.next === (children[index + 1] ?? null);
    if (!isLinked)
      throw new Error(`Child ${index} of ${parent.name ?? parent.type} is linked wrongly`);
  });
  return children;
}

/** Beside a plain namesake, such an attribute keeps its full name. */
const ADJUSTED_PREFIX =
  /^(xlink(?=:(?:actuate|arcrole|href|role|show|title|type)$)|xml(?=:(?:lang|space)$)):/;
const isForeign = ({ namespace }) => Boolean(PREFIXES[namespace]);

function describeNode(node) {
  if (isInstruction(node)) return { label: `<?${node['x-target']} ${node['x-data']}>` };
  switch (node.type) {
    case 'text':
      return { label: `"${node.data}"` };
    case 'comment':
      return { label: `<!-- ${node.data} -->` };
    case 'directive':
      return { label: doctypeLabel(node['x-name'], node['x-publicId'], node['x-systemId']) };
    case 'root':
      return { label: 'content', children: checkedChildren(node) };
    default:
      return {
        label: `<${node.name === 'noscript' && !node.namespace ? '' : PREFIXES[node.namespace]}${node.name}>`,
        attributes: node.attributes.map(({ name, value, prefix }) => [
          prefix
            ? `${prefix} ${name}`
            : isForeign(node)
              ? name.replace(ADJUSTED_PREFIX, '$1 ')
              : name,
          value,
        ]),
        children: checkedChildren(node),
      };
  }
}

/** Throws if a `parent`, `prev` or `next` disagrees with `children`. */
export function dump(document) {
  return outline(checkedChildren(document), describeNode);
}
