import * as taglex from 'taglex';
import * as tree from 'taglex/tree';
import { expect } from 'vitest';
import { observe } from '../consumer/observe.js';

/** What the checkout gives in Node, where the main suite holds it to the Standard. */
const reference = JSON.parse(JSON.stringify(await observe(taglex, tree)));

const SHIFT_JIS_QUERY = 'https://example.com/?q=%93%FA%96{';
const UTF8_QUERY = 'https://example.com/?q=%E6%97%A5%E6%9C%AC';

export function expectSameAsNode(observed, { isBrowserBundle = false } = {}) {
  expect(observed.legacyLinks).toEqual([
    ['€ café', 'https://example.com/?q=%80'],
    ['мир', 'https://example.com/?q=%EC'],
    ['日本', 'https://example.com/'],
    ['中文', 'https://example.com/'],
    ['한글', 'https://example.com/'],
    ['中文', 'https://example.com/'],
  ]);
  expect(observed.surrogateLinks).toMatchObject([{ href: '/\ud800é', text: '日\udc00 🙂' }]);
  const multiByteQuery = isBrowserBundle ? UTF8_QUERY : SHIFT_JIS_QUERY;
  expect(observed).toEqual({ ...reference, multiByteQuery });
}

export function expectRefusal(failure, message) {
  expect(failure).toEqual({
    isTaglexError: true,
    code: 'webassembly-unavailable',
    message: expect.stringMatching(message),
  });
}
