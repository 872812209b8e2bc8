import { inspect } from 'node:util';
import { parsePage } from 'taglex/page';
import { describe, expect, test } from 'vitest';
import { AS_XHTML } from '../support/xhtml-cases.js';

const summaryOf = ({ nodeType, nodeName, textContent }) => [nodeType, nodeName, textContent];

test('the text beside an element', () => {
  const label = parsePage('<p><b>Price:</b> 3&nbsp;€<br>').querySelector('b');
  expect(label.nextSibling).toMatchObject({
    data: ' 3\xa0€',
    nodeValue: ' 3\xa0€',
    childNodes: [],
  });
  expect(label.nextSibling.parentElement).toBe(label.parentElement);
});

test('each kind of node has its type, name and text', () => {
  const page = parsePage('<!doctype HTML><!--a--><p>b<?c d?>');
  expect([page, ...page.childNodes, ...page.querySelector('p').childNodes].map(summaryOf)).toEqual([
    [9, '#document', null],
    [10, 'html', null],
    [8, '#comment', 'a'],
    [1, 'HTML', 'b'],
    [3, '#text', 'b'],
    [7, 'c', 'd'],
  ]);
  const { parentNode, parentElement, previousSibling, nextSibling } = page;
  expect([parentNode, parentElement, previousSibling, nextSibling]).toEqual(Array(4).fill(null));
});

test.each([
  ['an ignored tag', 'a</x>b</x>c', ['abc']],
  ['a move out of a table', 'a<table>b<tr>c</table>d', ['abc', '', 'd']],
  ['no end of an element', '<b>a</b>b', ['a', 'b']],
  ['no comment', 'a<!--b-->c', ['a', 'b', 'c']],
])('a text goes on across %s', (_, html, texts) => {
  const { childNodes, lastChild } = parsePage(html).body;
  expect(childNodes.map(({ textContent }) => textContent)).toEqual(texts);
  expect(lastChild).toBe(childNodes.at(-1));
});

test('a template has no child nodes', () => {
  const { childNodes, firstChild, lastChild, lastElementChild } =
    parsePage('<template>a<p>').querySelector('template');
  expect([childNodes, firstChild, lastChild, lastElementChild]).toEqual([[], null, null, null]);
});

test('childNodes is one frozen array', () => {
  const { body } = parsePage('a');
  expect(body.childNodes).toBe(body.childNodes);
  expect(() => body.childNodes.pop()).toThrow(TypeError);
});

test('texts find the elements beside them in any order', () => {
  const [a, b, c, i, d] = parsePage('a<b>x</b>c<i></i>d').body.childNodes;
  const around = (text) => [text.previousElementSibling?.tagName, text.nextElementSibling?.tagName];
  expect([d, c, a, c, d].map(around).join(' ')).toBe('I, B,I ,B B,I I,');
  expect([b.firstChild, c].map(around).join(' ')).toBe(', B,I');
  expect(i.nextSibling).toBe(d);
});

describe('console.log', () => {
  test('shows a start tag, or the text of another node', () => {
    const html = '<!doctype html><A HREF=/x?a&amp;b download>one\n<!--two--><?three 4?></A>';
    const page = parsePage(html, { baseUrl: 'https://a.test/' });
    const a = page.querySelector('a');
    expect([page, page.firstChild, a, ...a.childNodes].map((node) => inspect(node))).toEqual([
      '#document "https://a.test/"',
      '#doctype "html"',
      '<a href="/x?a&b" download="">',
      '#text "one\\n"',
      '#comment "two"',
      '?three "4"',
    ]);
    expect(inspect(parsePage('<e:A/>', AS_XHTML).children)).toBe('[ <e:A> ]');
  });

  test.each(['\x1b', '\x07', '\x7f', '\x9b', '\u2028', '\u2029', '\u202e', '\u2066'])(
    'escapes %j wherever a page can put it',
    (control) => {
      const page = parsePage('<!doctype a§><a§ b§=c§>§<!--§--><?a §?>'.replaceAll('§', control));
      const element = page.body.firstChild;
      const shown = inspect([page.firstChild, element, ...element.childNodes]);
      expect(shown).not.toContain(control);
      expect(shown.match(/\\u[\da-f]{4}/g)).toHaveLength(7);
    },
  );

  test('cuts long names, values and texts, and many attributes', () => {
    const long = 'x'.repeat(10_000);
    const attributes = Array.from({ length: 100 }, (_, index) => `${index}${long}=${long}`);
    const element = parsePage(`<${long} ${attributes.join(' ')}>${long}`).body.firstChild;
    expect(inspect(element)).toMatch(/^<x{200}…( \w{200}…="x{200}…"){16} …>$/);
    expect(inspect(element.firstChild)).toMatch(/^#text "x{200}…"$/);
  });
});
