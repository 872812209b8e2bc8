import * as fc from 'fast-check';
import { Parser as PeerParser } from 'htmlparser2';
import { extractLinks, tokenize } from 'taglex';
import { Parser, parseStream } from 'taglex/events';
import { parse } from 'taglex/tree';
import { describe, expect, test } from 'vitest';
import { cut, streamOf } from '../support/chunks.js';
import { eventsOf, treeOfEvents, treeOfNode } from '../support/events.js';
import { LARGE, underHeapCap } from '../support/heap-cap.js';
import { realPages } from '../support/outside-data.js';
import { movesContent } from '../support/parse5-oracle.js';
import { chunkSizes, SEEDED, soup, treeSoup } from '../support/soup.js';

/** With a star on what is implied. */
function outline(html, options) {
  const spell = ([kind, name, second, third]) => {
    if (kind === 'opentag')
      return `<${[name, ...Object.values(second)].join(' ')}${third ? '*' : ''}>`;
    return kind === 'closetag' ? `</${name}${second ? '*' : ''}>` : (name ?? '');
  };
  return eventsOf([html], options).map(spell).join('');
}

test.each([
  ['<ul><li>a<li>b</ul>', '<ul><li>a</li*><li>b</li*></ul>'],
  ['<table><td>a</table>', '<table><tbody*><tr*><td>a</td*></tr*></tbody*></table>'],
  ['<br><div/>a</br></p>', '<br></br*><div>a<br*></br*><p*></p></div*>'],
  ['<p><b id=1>a<p>b', '<p><b 1>a</b*></p*><p><b 1*>b</b*></p*>'],
  ['<h1>a</h2></x>b', '<h1>a</h1>b'],
  ['<X-Y><x-z>a</x-y>', '<x-y><x-z>a</x-z*></x-y>'],
  [
    '<svg><clippath/><foreignobject>a</svg>',
    '<svg><clipPath></clipPath*><foreignObject>a</foreignObject*></svg>',
  ],
  ['<pre>\n\na\0&lt;</pre>', '<pre>\na<</pre>'],
  ['<table>a<i>b<tr>', '<table>a<i>b</i*><tbody*><tr></tr*></tbody*></table*>'],
  ['<b>1<p>2</b>3</p>4', '<b>1<p>23</p></b*>4'],
  ['<form><div></form>a</div>b', '<form><div>a</div></form*>b'],
])('the events of %j', (html, events) => {
  expect(outline(html, { context: 'div' })).toBe(events);
});

test('a document has its root, head and body, which end with the input', () => {
  expect(outline('')).toBe('<html*><head*></head*><body*></body*></html*>');
  expect(outline('<!doctype html> <title>t</title> x</body></html>y')).toBe(
    '!doctype<html*><head*><title>t</title> </head*><body*>xy</body></html>',
  );
});

test('the edges of the head and the body are those of the tree', () => {
  expect(
    outline('<head></head> <link>\n<body a=1></body><!--b--> </html><!--c--> <body a=2 b=3>'),
  ).toBe('<html*><head><link></link*></head> \n<body 1 3>  </body>b</html>c');
  expect(outline('</body><!--a--><?b c?>d')).toBe(
    '<html*><head*></head*><body*>d</body>a?b</html*>',
  );
});

test('attributes are plain data in a plain object', () => {
  const [[, , attributes]] = eventsOf(['<p __proto__=a constructor=b B=1 b=2>'], {
    context: 'div',
  });
  expect(Object.entries(attributes)).toEqual([
    ['__proto__', 'a'],
    ['constructor', 'b'],
    ['b', '1'],
  ]);
  expect(Object.getPrototypeOf(attributes)).toBe(Object.prototype);
});

test("a well-formed page has htmlparser2's calls and indices", () => {
  const html = `<!DOCTYPE html><html lang=en><head><title>T</title></head><body><!--c-->
    <ul><li class="a" id=b>é<br><li>two</ul></body></html>`;
  const run = (Class) => {
    const calls = [];
    let parser;
    const placed = ['opentag', 'closetag', 'text', 'comment', 'processinginstruction'];
    const handlers = {
      onparserinit: (given) => {
        parser = given;
      },
    };
    for (const name of placed)
      handlers[`on${name}`] = (...parts) =>
        calls.push([name, ...parts, parser.startIndex, parser.endIndex]);
    for (const name of ['opentagname', 'commentend', 'end'])
      handlers[`on${name}`] = (...parts) => calls.push([name, ...parts]);
    handlers.onattribute = (name, value) => calls.push([name, value]);
    new Class(handlers).end(html);
    return calls;
  };
  // htmlparser2 ends an implied end tag at the name of the tag that implies it.
  const comparable = (calls) =>
    calls.map((call) => (call[0] === 'closetag' && call[2] ? call.slice(0, -1) : call));
  expect(comparable(run(Parser))).toEqual(comparable(run(PeerParser)));
});

test.each([
  ['whole tags', treeSoup],
  ['broken tags', soup],
])('on soup of %s they balance, in source order, however it is cut', async (_, arbitrary) => {
  await fc.assert(
    fc.property(arbitrary, chunkSizes, (html, sizes) => {
      const events = eventsOf([html], undefined, { withPlaces: true });
      treeOfEvents(events);
      const isPlacedAsInTree = ([kind, name]) =>
        kind === 'closetag'
          ? /^(?:html|head|body)$/.test(name)
          : kind !== 'opentag' && (kind !== 'text' || /^[\t\n\f\r ]+$/.test(name));
      const isEnd = ([kind, , isImplied]) => kind === 'closetag' && isImplied;
      const starts = events
        .filter((event) => !isPlacedAsInTree(event) && !isEnd(event))
        .map((event) => event.at(-2));
      expect(starts).toEqual(starts.toSorted((a, b) => a - b));
      const between = () => extractLinks('<svg><a href=x><b>');
      const chunks = cut(Buffer.from(html), sizes);
      expect(eventsOf(chunks, undefined, { withPlaces: true, between })).toEqual(events);
    }),
    SEEDED,
  );
});

test("they rebuild parse's tree on the real pages where a browser moves nothing", () => {
  const pages = realPages();
  const differing = pages.filter(({ text }) => {
    const tree = parse(text, { scripting: false });
    return JSON.stringify(treeOfEvents(eventsOf([text]))) !== JSON.stringify(treeOfNode(tree));
  });
  expect(differing.filter(({ text }) => !movesContent(text)).map(({ name }) => name)).toEqual([]);
  expect(differing.length).toBeLessThan(pages.length / 30);
});

describe('handlers', () => {
  test("an error reaches the caller, and the parser's next call goes on after it", () => {
    const seen = [];
    const parser = new Parser(
      {
        onopentag(name) {
          seen.push(name);
          if (name === 'br') throw new Error('mine');
        },
        onclosetag: (name) => seen.push(`/${name}`),
      },
      { context: 'div' },
    );
    expect(() => parser.write('<p><br><i>')).toThrow('mine');
    expect(tokenize('<b>')).toHaveLength(1);
    parser.end('<u>');
    expect(seen.join()).toBe('p,br,/br,i,u,/u,/i,/p');
  });

  test('an error cancels the source of parseStream', async () => {
    const source = streamOf(['<p>a<b>', 'c']);
    const ontext = () => {
      throw new Error('mine');
    };
    await expect(parseStream(source, { ontext })).rejects.toThrow('mine');
    expect((await source.next()).done).toBe(true);
  });

  test('may write to their own parser', () => {
    const texts = [];
    const parser = new Parser({
      ontext: (data) => texts.push(data),
      oncomment: () => parser.end('<p>c'),
      onend: () => texts.push('end'),
    });
    parser.write('a<!----><p>b');
    expect(texts).toEqual(['a', 'b', 'c', 'end']);
  });

  test('of parseStream get the encoding of a Response, positions, and the end', async () => {
    const seen = [];
    const headers = { 'content-type': 'text/html; charset=windows-1251' };
    await parseStream(new Response(Buffer.from('<p>\xec\xe8\xf0', 'latin1'), { headers }), {
      onparserinit(position) {
        this.position = position;
      },
      ontext(data) {
        seen.push(data, this.position.startIndex, this.position.endIndex);
      },
      onend: () => seen.push('end'),
    });
    expect(seen).toEqual(['мир', 3, 5, 'end']);
  });
});

test('parsers that are fed in turn give what they give alone, however deep they are', () => {
  const pages = [0, 3000, 20_000, 60_000].map(
    (depth) => `${'<div><x-y>'.repeat(depth)}<p><b id=1>a<p><svg><style><i>b`,
  );
  const runs = pages.map((page) => {
    const names = [];
    return {
      names,
      chunks: cut(page, [5000]),
      parser: new Parser({ onclosetag: (name) => names.push(name) }),
    };
  });
  for (let turn = 0; turn < runs.at(-1).chunks.length; turn++) {
    for (const { parser, chunks } of runs) parser.write(chunks[turn] ?? '');
  }
  for (const [index, { parser, names }] of runs.entries()) {
    parser.end();
    const alone = eventsOf([pages[index]]).filter(([kind]) => kind === 'closetag');
    expect(names.join()).toBe(alone.map(([, name]) => name).join());
  }
});

test('a stream of 2 GB stays under 150 MB', LARGE, async () => {
  const program = `(async () => {
    let count = 0;
    let peak = 0;
    async function* source() {
      for (let turn = 0, size = 0; size < 2e9; turn++) {
        const row = \`<x-\${turn}><p><b class=c\${turn}>\${'text '.repeat(60)}<table><td><a href=/>a</table></b></p></x-\${turn}>\`;
        const chunk = Buffer.from(row.repeat(160));
        size += chunk.length;
        if (turn % 100 === 0) peak = Math.max(peak, process.memoryUsage.rss());
        yield chunk;
      }
    }
    await parseStream(source(), { onopentag: () => count++, ontext() {} });
    return [count > 3e7, peak < 150e6 || peak];
  })()`;
  expect(await underHeapCap(program, { from: 'taglex/events' })).toEqual([true, true]);
});

test.each([
  [
    'many windows',
    `'<b id="a long enough value ' + turn + '">' + 'x'.repeat(20_000)`,
    50_000,
    true,
  ],
  ['huge values', `'<b id=' + turn + 'x'.repeat(2e7) + '>'`, 50, { refused: 'string-too-long' }],
  ['huge names', `'<b' + turn + 'x'.repeat(2e7) + '>'`, 50, { refused: 'string-too-long' }],
])('open elements with %s do not fill the heap', LARGE, async (_, chunk, turns, outcome) => {
  const program = `(() => {
    const parser = new Parser({ onopentag() {} });
    for (let turn = 0; turn < ${turns}; turn++) parser.write(${chunk});
    return true;
  })()`;
  expect(await underHeapCap(program, { from: 'taglex/events', megabytes: 600 })).toEqual(outcome);
});

describe("htmlparser2's options", () => {
  test('xmlMode keeps case, prefixes and self-closing tags, as an XML type does', () => {
    const feed = '<rss><media:Title/><link>a</link></rss>';
    const expected = '<rss><media:Title></media:Title*><link>a</link></rss>';
    expect(outline(feed, { xmlMode: true, recognizeSelfClosing: true })).toBe(expected);
    expect(outline(feed, { contentType: 'application/rss+xml' })).toBe(expected);
    expect(parse(feed, { contentType: 'text/xml' }).firstChild.firstChild.name).toBe('media:Title');
  });

  test.each([
    [{ decodeEntities: false }, /always come decoded/],
    [{ lowerCaseTags: false }, /set xmlMode/],
    [{ recognizeSelfClosing: true }, /set xmlMode/],
    [{ xmlMode: true, lowerCaseAttributeNames: true }, /read the input as HTML/],
  ])('%j is refused with what to do', (options, advice) => {
    expect(() => new Parser({}, options)).toThrow(advice);
  });
});
