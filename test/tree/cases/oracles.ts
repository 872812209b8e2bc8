// The trees that others build for the cases.

import { load } from 'cheerio';
import { openDomParser } from '../../support/chromium-tree.js';
import { dump, PREFIXES } from '../../support/tree-dump.js';
import { notate } from './notation.js';

/** The namespace and the name of a context such as 'td', 'svg' or 'math mi'. */
function splitContext(context) {
  const words = context.split(' ');
  const namespace = Object.keys(PREFIXES).find((key) => PREFIXES[key] === `${words[0]} `);
  return [namespace ?? 'http://www.w3.org/1999/xhtml', words.at(-1)];
}

/** Through cheerio, whose nodes `dump` reads. A context must be one that a body can hold. */
export function treeInParse5({ html, options }) {
  const { context, scripting } = options;
  const $ = load(context === undefined ? html : `<${context}>`, { scriptingEnabled: scripting });
  const [parent] = context === undefined ? $.root() : $(context).html(html);
  return notate(dump(parent), options);
}

/** Runs in the browser. Scripting is on in a frame's document, and off in DOMParser's. */
function dumpCases(cases) {
  const frame = document.body.appendChild(document.createElement('iframe'));
  function open(html, scripting) {
    if (!scripting) return new DOMParser().parseFromString(html, 'text/html');
    frame.contentDocument.open().write(html);
    frame.contentDocument.close();
    return frame.contentDocument;
  }
  function build({ html, context, scripting }) {
    if (context === undefined) return open(html, scripting);
    const element = open('<!doctype html>', scripting).createElementNS(...context);
    element.innerHTML = html;
    return element.localName === 'template' ? element.content : element;
  }
  // Another window's template is no instance of this one's class.
  const describe = (node) =>
    node.localName === 'template' && node.content
      ? { ...window.describeDomNode(node), children: [node.content] }
      : window.describeDomNode(node);
  return cases.map((each) => window.outline(build(each).childNodes, describe));
}

export async function treesInChromium(cases) {
  const { tab, close } = await openDomParser();
  try {
    const tasks = cases.map(({ html, options: { context, scripting } }) => ({
      html,
      scripting,
      context: context && splitContext(context),
    }));
    const outlines = await tab.evaluate(dumpCases, tasks);
    return outlines.map((outline, index) => notate(outline, cases[index].options));
  } finally {
    await close();
  }
}
