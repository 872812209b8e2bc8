// What must hold for a page of any input.

import { deepStrictEqual, strictEqual } from 'node:assert';
import { parsePage, parsePageFromStream } from 'taglex/page';
import { cut, streamOf } from '../support/chunks.js';

/** Each selector, with what it means in terms of an element's members. */
const MEANINGS = {
  ':first-child': (element) => element.previousElementSibling === null,
  ':last-child': (element) => element.nextElementSibling === null,
  ':has(*)': (element) => element.children.length > 0,
  'p + *': (element) => element.previousElementSibling?.localName === 'p',
  'b *': (element) => Boolean(element.parentElement?.closest('b')),
  'a, td': (element) => ['a', 'td'].includes(element.localName),
  '[id]': (element) => element.getAttributeNames().includes('id'),
  ':contains(x)': (element) => element.textContent.includes('x'),
};

function descendantsOf(element) {
  return [element, ...element.children.flatMap(descendantsOf)];
}

/** Each way to a child leads to the same object, and its texts are whole. */
function checkChildNodes(parent) {
  const { childNodes } = parent;
  strictEqual(parent.firstChild, childNodes[0] ?? null);
  strictEqual(parent.lastChild, childNodes.at(-1) ?? null);
  let text = '';
  let elementCount = 0;
  for (const [index, node] of childNodes.entries()) {
    strictEqual(node.parentNode, parent);
    strictEqual(node.previousSibling, childNodes[index - 1] ?? null);
    strictEqual(node.previousElementSibling, parent.children[elementCount - 1] ?? null);
    if (node.nodeType === 1) strictEqual(node, parent.children[elementCount++]);
    strictEqual(node.nextElementSibling, parent.children[elementCount] ?? null);
    strictEqual(node.nodeType === 3 && node.nextSibling?.nodeType === 3, false);
    if (node.nodeType === 1 || node.nodeType === 3) text += node.textContent;
  }
  strictEqual(parent.lastElementChild, parent.children.at(-1) ?? null);
  if (parent.nodeType === 1) strictEqual(text, parent.textContent);
}

function summaryOf(page) {
  const { outerHTML, textContent } = page.documentElement;
  return [outerHTML, textContent, page.querySelectorAll('*').map(({ start, end }) => [start, end])];
}

export async function check({ bytes, text, sizes, scripting }) {
  const page = parsePage(text, { scripting });
  const all = descendantsOf(page.documentElement);
  for (const parent of [page, ...all]) checkChildNodes(parent);
  for (const [selector, means] of [['*', () => true], ...Object.entries(MEANINGS)]) {
    const found = page.querySelectorAll(selector);
    const expected = all.filter(means);
    const isSame = found.every((element, index) => element === expected[index]);
    strictEqual(isSame && found.length === expected.length, true, selector);
  }
  for (const input of [text, bytes]) {
    const streamed = await parsePageFromStream(streamOf(cut(input, sizes)), { scripting });
    const whole = input === text ? page : parsePage(input, { scripting });
    deepStrictEqual(summaryOf(streamed), summaryOf(whole));
  }
}
