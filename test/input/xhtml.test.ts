import { extractLinks, extractLinksFromStream, tokenize } from 'taglex';
import { parse } from 'taglex/tree';
import { expect, test } from 'vitest';
import { cut, streamOf } from '../support/chunks.js';
import { eventsOf, treeOfEvents } from '../support/events.js';
import { AS_XHTML, XHTML_CASES } from '../support/xhtml-cases.js';

test.each(XHTML_CASES)('the links of $body', async ({ xhtml, links }) => {
  const found = extractLinks(xhtml, AS_XHTML);
  expect(found.map(({ href, text }) => [href, text])).toEqual(links);
  const chunks = streamOf(cut(Buffer.from(xhtml), [1]));
  expect(await extractLinksFromStream(chunks, AS_XHTML)).toEqual(found);
});

test('nothing is raw text, and CDATA is text anywhere', () => {
  const tokens = tokenize('<title/><script><b/><![CDATA[<i>]]></script>', AS_XHTML);
  expect(tokens.map((token) => token.name ?? token.data)).toEqual([
    'title',
    'script',
    'b',
    '<i>',
    'script',
  ]);
});

test('elements nest as written, and nothing is implied', () => {
  const xhtml = '<?xml version="1.0"?>\n<p onClick="f"><div/><table><tr/></table><Odd/></p>\n';
  const tree = ['p', { onClick: 'f' }, ['div', {}], ['table', {}, ['tr', {}]], ['Odd', {}]];
  expect(treeOfEvents(eventsOf([xhtml], AS_XHTML))).toEqual(['#root', {}, tree]);
  expect(parse(xhtml, AS_XHTML).children.map(({ name }) => name)).toEqual(['p']);
});

test('a file that is not well formed is still read, with balanced events', () => {
  const xhtml = '<p><a href=x>a</b></p>b<br>';
  expect(extractLinks(xhtml, AS_XHTML)).toMatchObject([{ href: 'x', text: 'a' }]);
  expect(treeOfEvents(eventsOf([xhtml], AS_XHTML))).toHaveLength(5);
});
