// The events of a document, as a list and as the tree that they describe.

import { Parser } from 'taglex/events';

/** `[handler, ...arguments]` for each call, and with `withPlaces` the two indices after them. */
export function eventsOf(chunks, options, { withPlaces = false, between = () => {} } = {}) {
  const events = [];
  const record =
    (name) =>
    (...parts) => {
      between();
      events.push([name, ...parts, ...(withPlaces ? [parser.startIndex, parser.endIndex] : [])]);
    };
  const names = ['opentag', 'closetag', 'text', 'comment', 'processinginstruction', 'end'];
  const parser = new Parser(
    Object.fromEntries(names.map((name) => [`on${name}`, record(name)])),
    options,
  );
  for (const chunk of chunks.slice(0, -1)) parser.write(chunk);
  parser.end(chunks.at(-1));
  return events;
}

/** Nested `[name, attributes, ...children]`, with texts as strings. It throws unless they balance. */
export function treeOfEvents(events) {
  const open = [['#root', {}]];
  for (const [kind, name, attributes] of events) {
    const parent = open.at(-1);
    if (kind === 'opentag') {
      open.push([name, attributes]);
      parent.push(open.at(-1));
    } else if (kind === 'closetag') {
      if (open.length === 1 || open.pop()[0] !== name) throw new Error(`Unbalanced </${name}>`);
    } else if (kind === 'comment') {
      parent.push(['#comment', name]);
    } else if (kind === 'text') {
      if (name === '') throw new Error('An empty text');
      if (parent.length > 2 && typeof parent.at(-1) === 'string') parent[parent.length - 1] += name;
      else parent.push(name);
    }
  }
  if (open.length > 1) throw new Error(`<${open.at(-1)[0]}> is never closed`);
  return open[0];
}

/** The same for a node of `parse`. */
export function treeOfNode(node) {
  const attributes = (node.attributes ?? []).map(({ name, value, prefix }) => [
    prefix ? `${prefix}:${name}` : name,
    value,
  ]);
  const made = [node.name ?? '#root', Object.fromEntries(attributes)];
  for (const child of node.children[0]?.type === 'root'
    ? node.children[0].children
    : node.children) {
    if (child.children !== undefined) made.push(treeOfNode(child));
    else if (child.type === 'comment' && !('x-target' in child))
      made.push(['#comment', child.data]);
    else if (child.type !== 'text') continue;
    else if (made.length > 2 && typeof made.at(-1) === 'string')
      made[made.length - 1] += child.data;
    else made.push(child.data);
  }
  return made;
}
