import { expect } from 'vitest';
import { observeAll } from '../consumer/entry-points.js';

/** What the checkout gives in Node, where the main suite holds it to the Standard. */
export const reference = JSON.parse(JSON.stringify(await observeAll()));

const SHIFT_JIS_QUERY = 'https://example.com/?q=%93%FA%96{';

export function expectSameAsNode(observed) {
  expect(observed.index.legacyLinks).toEqual([
    ['€ café', 'https://example.com/?q=%80'],
    ['мир', 'https://example.com/?q=%EC'],
    ['日本', 'https://example.com/'],
    ['中文', 'https://example.com/'],
    ['한글', 'https://example.com/'],
    ['中文', 'https://example.com/'],
  ]);
  expect(observed.index.surrogateLinks).toMatchObject([{ href: '/\ud800é', text: '日\udc00 🙂' }]);
  expect(observed.index.multiByteQuery).toBe(SHIFT_JIS_QUERY);
  expect(observed).toEqual(reference);
}

export function expectRefusal(failure, message) {
  expect(failure).toEqual({
    isTaglexError: true,
    code: 'webassembly-unavailable',
    message: expect.stringMatching(message),
  });
}

export async function expectCommandToWork(project, launcher) {
  project.write('page.html', '<a href="/caf&eacute;">Menu</a>');
  const [program, ...args] = [...launcher, project.path('node_modules/.bin/taglex')];
  expect(await project.run(program, [...args, 'links', 'page.html'])).toContain('/café');
}
