import { parse } from 'taglex/tree';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../support/chromium.js';
import { AS_XHTML, XHTML_CASES } from '../support/xhtml-cases.js';

const browser = await launchChromium();
afterAll(() => browser.close());
const tab = await browser.newPage();

function describeInBrowser(xhtml) {
  const describe = (node) => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element)) return [node.nodeName];
    const { childNodes } = node.content ?? node;
    const attributes = Array.from(node.attributes, ({ name, value }) => `${name}=${value}`).sort();
    return [node.namespaceURI, node.tagName, attributes, Array.from(childNodes, describe)];
  };
  return JSON.stringify(
    Array.from(
      new DOMParser().parseFromString(xhtml, 'application/xhtml+xml').childNodes,
      describe,
    ),
  );
}

function describeNode(node) {
  if (node.type === 'text') return node.data;
  if (node.attribs === undefined) return [node['x-target'] ?? node['x-name']];
  const { children } = node.name === 'template' ? node.children[0] : node;
  const attributes = node.attributes
    .map(({ name, value, prefix }) => `${prefix ? `${prefix}:` : ''}${name}=${value}`)
    .sort();
  return [node.namespace, node.name, attributes, children.map(describeNode)];
}

/** In Chromium a CDATA section is a node of its own. */
function joinTexts(_, value) {
  const isChildren = Array.isArray(value) && value.every((each) => typeof each === 'string');
  return isChildren ? value.join('') : value;
}

test.each(XHTML_CASES)("$body has Chromium's tree", async ({ xhtml }) => {
  const ours = JSON.stringify(parse(xhtml, AS_XHTML).children.map(describeNode));
  expect(JSON.parse(ours, joinTexts)).toEqual(
    JSON.parse(await tab.evaluate(describeInBrowser, xhtml), joinTexts),
  );
});
