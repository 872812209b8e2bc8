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
};

function descendantsOf(element) {
  return [element, ...element.children.flatMap(descendantsOf)];
}

function summaryOf(page) {
  const { outerHTML, textContent } = page.documentElement;
  return [outerHTML, textContent, page.querySelectorAll('*').map(({ start, end }) => [start, end])];
}

export async function check({ bytes, text, sizes, scripting }) {
  const page = parsePage(text, { scripting });
  const all = descendantsOf(page.documentElement);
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
