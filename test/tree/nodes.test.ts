import { load } from 'cheerio';
import { selectAll } from 'css-select';
import { Comment, Document, Element, Text } from 'domhandler';
import { getElementsByTagName, textContent } from 'domutils';
import { TaglexError, tokenize } from 'taglex';
import { isInstruction, parse, parseFragment } from 'taglex/tree';
import { describe, expect, test } from 'vitest';
import { realPages } from '../support/outside-data.js';

const PAGE = `<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01//EN"><title>T</title><style>a{}</style>
  <ul id=list><li class=a>one &amp; <a href="/x">two</a><li><!--c--><script>a<b</script></ul>
  <template><td>cell</template><svg viewbox="0 0 1 1"><use xlink:href="#i"/></svg>`;

describe("the nodes are domhandler's", () => {
  test('by class', () => {
    const document = parseFragment('<p>x<!--c-->');
    const [paragraph] = document.children;
    expect(document).toBeInstanceOf(Document);
    expect(paragraph).toBeInstanceOf(Element);
    expect(paragraph.children.map((node) => node.constructor)).toEqual([Text, Comment]);
  });

  test("with the fields of cheerio's own", () => {
    const fieldsOf = ({ parent, prev, next, children, ...fields }) => ({
      ...fields,
      // cheerio has an entry without a value for each attribute that has no namespace.
      'x-attribsNamespace': { ...fields['x-attribsNamespace'] },
      'x-attribsPrefix': { ...fields['x-attribsPrefix'] },
      children: children?.map(fieldsOf),
    });
    expect(fieldsOf(parse(PAGE))).toEqual(fieldsOf(load(PAGE).root()[0]));
  });

  test('for css-select and domutils', () => {
    const document = parse(PAGE);
    expect(selectAll('#list > li.a a[href^="/"]', document).map(textContent)).toEqual(['two']);
    expect(getElementsByTagName('li', document)).toHaveLength(2);
  });

  test('with any attribute name as plain data', () => {
    const [{ attribs }] = parseFragment('<p __proto__=a constructor=b class=c class=d>').children;
    expect(Object.entries(attribs)).toEqual([
      ['__proto__', 'a'],
      ['constructor', 'b'],
      ['class', 'c'],
    ]);
    expect(attribs.toString).toBeUndefined();
  });
});

describe('cheerio', () => {
  test('edits and serializes the tree as it does its own', () => {
    const edit = ($) => {
      $('li').first().addClass('b').clone().appendTo('ul').find('a').attr('href', '/y');
      $('script').remove();
      $('svg').wrap('<figure>').clone().prependTo('body');
      $('title').text('<new>');
      return [$.html(), $('li').length, $('use').attr('href'), $('a').prop('outerHTML')];
    };
    expect(edit(load(parse(PAGE)))).toEqual(edit(load(PAGE)));
  });

  test.each(realPages())('serializes $name as it does its own', ({ text }) => {
    // cheerio takes a string's byte-order mark for text.
    const own = load(text.replace(/^\uFEFF/, ''), { scriptingEnabled: true });
    expect(load(parse(text, { scripting: true })).html()).toBe(own.html());
  });

  test.each([
    '<noscript>&lt;/noscript&gt;&lt;img src=x onerror=f()&gt;</noscript>',
    '<noscript><b>x</b>&amp;lt;</noscript>',
    '<select><selectedcontent></selectedcontent><option><noscript>&lt;img&gt;</noscript></select>',
  ])('keeps the text of %s as text', (html) => {
    for (const scripting of [false, true]) {
      const written = load(parseFragment(html, { scripting })).html();
      expect(written).not.toContain('<img');
      expect(written).toContain(/<noscript>.*<\/noscript>/.exec(html)[0]);
    }
  });

  test('keeps a processing instruction', () => {
    const document = parseFragment('<p><?mark a="b"?></p>');
    const [instruction] = document.children[0].children;
    expect(isInstruction(instruction)).toBe(true);
    expect(instruction).toMatchObject({ 'x-target': 'mark', 'x-data': 'a="b"' });
    expect(load(document).html()).toBe('<p><!--?mark a="b"?--></p>');
  });
});

test.each([
  ['<!doctype html>', 'no-quirks', '<p></p><table></table>'],
  ['', 'quirks', '<p><table></table></p>'],
  [
    '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN">',
    'limited-quirks',
    '<p></p><table></table>',
  ],
])('%j gives the mode %s', (doctype, mode, body) => {
  const document = parse(`${doctype}<p><table>`);
  expect(document['x-mode']).toBe(mode);
  expect(load(document)('body').html()).toBe(body);
});

test.each([
  [undefined, '<td>x</td>'],
  ['div', 'x'],
  ['table', '<tbody><tr><td>x</td></tr></tbody>'],
  ['textarea', '&lt;td&gt;x'],
])('a fragment in the context %s', (context, html) => {
  expect(load(parseFragment('<td>x', { context })).html()).toBe(html);
});

test('bytes are decoded by the usual rules', () => {
  const bytes = Buffer.from(`<meta charset=latin1>${'<p>x'.repeat(9000)}<b>caf\xe9`, 'latin1');
  expect(load(parse(bytes))('b').text()).toBe('café');
});

test('wrong arguments are TypeErrors', () => {
  expect(() => parse(1)).toThrow(TypeError);
  expect(() => parse('', { context: 'td' })).toThrow(/parseFragment/);
});

test.each([
  [
    'reopens formatting',
    `<p>${Array.from({ length: 3000 }, (_, id) => `<b id=${id}>`).join('')}${'<p>x'.repeat(3000)}`,
  ],
  [
    'fills selectedcontent',
    `<select>${'<selectedcontent></selectedcontent>'.repeat(3000)}<option>${'<br>'.repeat(3000)}`,
  ],
])('markup that %s without bound is refused', (_, html) => {
  expect(() => parse(html)).toThrow(TaglexError);
  expect(() => parse(html)).toThrow(expect.objectContaining({ code: 'tree-too-large' }));
  expect(tokenize(html).length).toBeGreaterThan(9000);
  expect(load(parse('<b>x')).html()).toContain('<b>x</b>');
});
