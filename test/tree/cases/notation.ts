// A tree on one line: `p[id="a"]("text" svg:g <!--comment-->)`. A template's content is `content(…)`.
// A document that is a bare html, an empty head and a bare body is written as the body's children.

const ELEMENT = /^<(?![!?])(.*)>$/s;
const ATTRIBUTE = /^(?!["<]|content$)/;
const BARE_DOCUMENT = /^html\(head body\((.*)\)\)$/s;

function nest(outline) {
  const path = [{ children: [] }];
  for (const line of `\n${outline}`.split('\n| ').slice(1)) {
    const label = line.trimStart();
    const depth = (line.length - label.length) / 2;
    if (ATTRIBUTE.test(label)) {
      path[depth].attributes.push(label);
    } else {
      path[depth + 1] = { label, attributes: [], children: [] };
      path[depth].children.push(path[depth + 1]);
    }
  }
  return path[0].children;
}

function write({ label, attributes, children }) {
  return [
    ELEMENT.exec(label)?.[1].replace(' ', ':') ?? label.replace(/^<!-- (.*) -->$/s, '<!--$1-->'),
    attributes.length > 0 ? `[${attributes.join(' ')}]` : '',
    children.length > 0 ? `(${children.map(write).join(' ')})` : '',
  ].join('');
}

/** Takes a tree in the format of `dump`. */
export function notate(outline, { context }) {
  const whole = nest(outline).map(write).join(' ');
  return context === undefined ? whole.replace(BARE_DOCUMENT, '$1') : whole;
}
