import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import * as fc from 'fast-check';
import { extractLinks, extractLinksFromStream, Tokenizer, tokenize, tokenizeStream } from 'taglex';
import { describe, expect, test } from 'vitest';
import { cut, streamOf, toArray } from '../support/chunks.js';
import { SEEDED, soup } from '../support/soup.js';

const HTML = '<p>café 🙂\r\n<a href="/x">link</a>';
const BYTES = Buffer.from(HTML);

test.each([
  ['a Response', () => new Response(BYTES)],
  ['a Blob', () => new Blob(cut(BYTES, [3]))],
  ['a web stream of bytes', () => ReadableStream.from(cut(BYTES, [3]))],
  ['a web stream of strings', () => ReadableStream.from(cut(HTML, [3]))],
  ['a Node stream', () => Readable.from(cut(BYTES, [3]))],
  ['a generator with empty chunks', () => streamOf(cut(BYTES, [0, 2]))],
])('%s is a source', async (_, open) => {
  expect(await toArray(tokenizeStream(open()))).toEqual(tokenize(HTML));
  expect(await extractLinksFromStream(open())).toEqual(extractLinks(HTML));
});

test('a Response without a body has no tokens and no links', async () => {
  expect(await toArray(tokenizeStream(new Response(null, { status: 204 })))).toEqual([]);
  expect(await extractLinksFromStream(new Response(null))).toEqual([]);
});

describe('leaving early cancels', () => {
  test('a web stream, even one that has stalled', async () => {
    let isCancelled = false;
    const tokens = tokenizeStream(
      new ReadableStream({
        start: (controller) => controller.enqueue('<p>'),
        cancel: () => {
          isCancelled = true;
        },
      }),
    );
    await tokens.next();
    const stalled = tokens.next();
    await new Promise(setImmediate);
    await tokens.return();
    expect([isCancelled, (await stalled).done]).toEqual([true, true]);
  });

  test('a Node stream, even before its first chunk', async () => {
    const source = Readable.from(['<p>']);
    await tokenizeStream(source).return();
    expect(source.destroyed).toBe(true);
  });

  test('a generator, after which nothing more comes', async () => {
    const source = streamOf(['<p><b>', '<i>']);
    const tokens = tokenizeStream(source);
    for await (const _ of tokens) break;
    expect([(await source.next()).done, (await tokens.next()).done]).toEqual([true, true]);
  });
});

test("a source's error comes as it is, after the complete tokens", async () => {
  const error = new Error('connection lost');
  async function* failing() {
    yield Buffer.from('<p>é<b>unfinished');
    throw error;
  }
  const seen = [];
  const reading = (async () => {
    for await (const token of tokenizeStream(failing())) seen.push(token.name ?? token.data);
  })();
  await expect(reading).rejects.toBe(error);
  expect(seen).toEqual(['p', 'é', 'b']);
  await expect(extractLinksFromStream(failing())).rejects.toBe(error);
});

test('calls to next that overlap are answered in order', async () => {
  const tokens = tokenizeStream(streamOf(['<a><b>', '<c>']));
  const results = await Promise.all([1, 2, 3, 4].map(() => tokens.next()));
  expect(results.map(({ value }) => value?.name)).toEqual(['a', 'b', 'c', undefined]);
});

test("a chunk's buffer may be reused", async () => {
  const buffer = Buffer.alloc(4);
  function* refilled() {
    for (const chunk of cut(BYTES, [4])) yield buffer.subarray(0, chunk.copy(buffer));
    buffer.fill('<');
  }
  const tokenizer = Tokenizer.incremental();
  for (const chunk of refilled()) tokenizer.write(chunk);
  tokenizer.close();
  expect([...tokenizer]).toEqual(tokenize(HTML));
  expect(await toArray(tokenizeStream(streamOf(refilled())))).toEqual(tokenize(HTML));
});

test('a token is given as soon as it is complete', () => {
  const tokenizer = Tokenizer.incremental();
  const after = (chunk) => {
    tokenizer.write(Buffer.from(chunk));
    return [...tokenizer].map((token) => token.name ?? token.data);
  };
  expect(['<script>', 'a</script', '>b', '<', '!--c--', '>'].map(after)).toEqual([
    ['script'],
    [],
    ['a', 'script'],
    [],
    ['b'],
    ['c'],
  ]);
});

test('writing after the end, or in two forms, is refused', () => {
  const tokenizer = Tokenizer.incremental();
  tokenizer.write('<p>');
  expect(() => tokenizer.write(BYTES)).toThrow('all strings or all bytes');
  tokenizer.close();
  expect(() => tokenizer.write('x')).toThrow(expect.objectContaining({ code: 'closed' }));
  expect([...tokenizer]).toHaveLength(1);
});

test('1,000 interleaved streams give what they give alone', async () => {
  const pages = (await fc.sample(soup, { ...SEEDED, numRuns: 1000 })).map((html) =>
    Buffer.from(html),
  );
  const open = (page, index) => streamOf(cut(page, [1 + (index % 23)]));
  const [tokens, links] = await Promise.all([
    Promise.all(pages.map((page, index) => toArray(tokenizeStream(open(page, index))))),
    Promise.all(pages.map((page, index) => extractLinksFromStream(open(page, index)))),
  ]);
  expect(tokens).toEqual(pages.map((page) => tokenize(page)));
  expect(links).toEqual(pages.map((page) => extractLinks(page)));
});

test('offsets go on past 2^31', () => {
  const chunk = Buffer.from(`<!--${'x'.repeat((1 << 20) - 7)}-->`);
  const tokenizer = Tokenizer.incremental({ encoding: 'utf-8' });
  for (let count = 0; count < 2049; count++) {
    tokenizer.write(chunk);
    while (tokenizer.next());
  }
  tokenizer.write(Buffer.from('<p>'));
  expect([...tokenizer]).toMatchObject([{ name: 'p', start: 2049 * 2 ** 20 }]);
});

describe('as a native iterator does, a token stream', () => {
  const openNodeStream = () => {
    const source = new Readable({ read() {} });
    source.push('<a><b>');
    return source;
  };

  test('takes an error thrown into it, and cancels its source', async () => {
    const source = openNodeStream();
    const outer = (async function* () {
      yield* tokenizeStream(source);
    })();
    await outer.next();
    await expect(outer.throw(new Error('mine'))).rejects.toThrow('mine');
    expect(source.destroyed).toBe(true);
  });

  test('ends a waiting call when it is left', async () => {
    const tokens = tokenizeStream(openNodeStream());
    await tokens.next();
    await tokens.next();
    const waiting = tokens.next();
    await new Promise(setImmediate);
    await tokens.return();
    expect(await waiting).toEqual({ done: true, value: undefined });
  });

  test('unlocks a web stream, whether read to its end or left', async () => {
    const [whole, left] = [0, 1].map(() => new Blob([HTML]).stream());
    await toArray(tokenizeStream(whole));
    for await (const _ of tokenizeStream(left)) break;
    expect([whole.locked, left.locked]).toEqual([false, false]);
  });
});

test('a Response that was already read is named as the cause', async () => {
  const response = new Response(HTML);
  await response.text();
  await expect(extractLinksFromStream(response)).rejects.toThrow('already been read');
});

test.each([
  ['a Node stream', () => Readable.from([HTML]), (source) => source.toArray()],
  ['a web stream', () => ReadableStream.from([HTML]), extractLinksFromStream],
  ['a generator', () => streamOf([HTML]), extractLinksFromStream],
])('%s that was already read is an error, not an empty page', async (_, open, read) => {
  const source = open();
  await read(source);
  await expect(extractLinksFromStream(source)).rejects.toThrow('already been read');
});

test('leaving a clone, or refusing it, returns and leaves the original whole', async () => {
  const response = new Response(ReadableStream.from(cut(BYTES, [3])));
  for await (const _ of tokenizeStream(response.clone())) break;
  await expect(extractLinksFromStream(response.clone(), { maxTokenSize: 4 })).rejects.toMatchObject(
    { code: 'token-too-large' },
  );
  expect(await response.text()).toBe(HTML);
});

test('a Node stream that fails before the first read gives its error to that read', async () => {
  const source = createReadStream(new URL('missing.html', import.meta.url));
  const tokens = tokenizeStream(source);
  await new Promise((resolve) => source.on('close', resolve));
  await expect(tokens.next()).rejects.toMatchObject({ code: 'ENOENT' });
});

test('leaving waits for a generator to clean up, unless it has stalled', async () => {
  let isClean = false;
  async function* stalling() {
    try {
      yield '<p>';
      await new Promise(() => {});
    } finally {
      await new Promise(setImmediate);
      isClean = true;
    }
  }
  for await (const _ of tokenizeStream(stalling())) break;
  expect(isClean).toBe(true);
  const tokens = tokenizeStream(stalling());
  await tokens.next();
  tokens.next();
  await new Promise(setImmediate);
  expect(await tokens.return()).toEqual({ done: true, value: undefined });
});
