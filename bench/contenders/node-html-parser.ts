import { HTMLElement, type Node, parse } from 'node-html-parser';
import { asText } from '../work/input.js';
import { queryJobs } from '../work/queries.js';
import type { Jobs } from '../work/types.js';
import { sink } from '../work/use.js';

/** By default it also takes the content of `pre` and `noscript` for text, and so misses elements. */
const OPTIONS = { blockTextElements: { script: true, style: true } };

function walk(node: Node): number {
  if (!(node instanceof HTMLElement)) {
    sink.total = node.text.length;
    return 0;
  }
  sink.total = (node.rawTagName?.length ?? 0) + node.classNames.length;
  let elements = 1;
  for (const child of node.childNodes) elements += walk(child);
  return elements;
}

export const jobs = {
  ...queryJobs<HTMLElement, HTMLElement>({
    parse: (html) => parse(asText(html), OPTIONS),
    all: (root, selector) => root.querySelectorAll(selector),
    firstIn: (element, selector) => element.querySelector(selector),
    attribute: (element, name) => element.getAttribute(name),
    text: (element) => element.textContent,
  }),
  // The root is an element of its own making.
  tree: (html) => walk(parse(asText(html), OPTIONS)) - 1,
} satisfies Jobs;
