import { once } from 'node:events';
import { createGzip, zstdCompressSync } from 'node:zlib';
import { HTMLRewriter } from 'taglex/rewriter';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createProxy } from '../../examples/proxy.js';
import { streamOf } from '../support/chunks.js';
import { LARGE, underHeapCap } from '../support/heap-cap.js';
import { serveSite } from '../support/site.js';

const marking = () => new HTMLRewriter().on('p', { element: (p) => p.append('!') });
const textOf = (stream) => new Response(stream).text();
const next = async (reader) => Buffer.from((await reader.read()).value).toString();
const pause = () => new Promise((resolve) => setTimeout(resolve, 5));

function endless() {
  const source = { pulls: 0, cancel: vi.fn() };
  const pull = (controller) => controller.enqueue(Buffer.from(`<p>${source.pulls++}</p>`));
  return [source, new ReadableStream({ pull, cancel: source.cancel }, { highWaterMark: 0 })];
}

const WAYS = [
  ['transform', (rewriter, stream) => rewriter.transform(stream)],
  ['toTransformStream', (rewriter, stream) => stream.pipeThrough(rewriter.toTransformStream())],
];

test.each(WAYS)(
  '%s reads no faster than it is read, and passes on a cancel',
  async (_, through) => {
    const [source, stream] = endless();
    const reader = through(marking(), stream).getReader();
    expect(await next(reader)).toBe('<p>0!</p>');
    await pause();
    expect(source.pulls).toBeLessThan(4);
    await reader.cancel();
    await vi.waitFor(() => expect(source.cancel).toHaveBeenCalled());
  },
);

test.each(WAYS)("%s passes on a handler's error, and the source's", async (_, through) => {
  const error = new Error('no');
  const fail = () => {
    throw error;
  };
  for (const element of [fail, async () => fail()]) {
    const [source, stream] = endless();
    await expect(textOf(through(new HTMLRewriter().on('p', { element }), stream))).rejects.toBe(
      error,
    );
    await vi.waitFor(() => expect(source.cancel).toHaveBeenCalled());
  }
  await expect(textOf(through(marking(), new ReadableStream({ pull: fail })))).rejects.toBe(error);
});

test('what comes before a slow handler goes out meanwhile', async () => {
  let release;
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  const rewriter = new HTMLRewriter().on('b', { element: async (b) => b.replace(await gate) });
  const reader = rewriter.transform(streamOf(['<p>a<b>b</b><br>'])).getReader();
  expect(await next(reader)).toBe('<p>a');
  release(new Response('<é>'));
  expect(await next(reader)).toBe('&lt;é&gt;<br>');
});

test('documents with async handlers take turns', async () => {
  const rewriter = new HTMLRewriter().on('a', {
    async element(link) {
      await pause();
      link.setAttribute('id', link.getAttribute('href'));
    },
  });
  const outputs = ['é', 'x', 'y'].map((name) =>
    rewriter.transform(new Response(`<a href=${name}></a>`.repeat(3))).text(),
  );
  expect(await Promise.all(outputs)).toEqual(
    ['é', 'x', 'y'].map((name) => `<a href=${name} id="${name}"></a>`.repeat(3)),
  );
});

test('a response keeps its status, its charset and the headers that are still true', async () => {
  const headers = {
    'content-type': 'text/html; charset=latin1',
    'content-length': '3',
    etag: '"1"',
    'x-a': 'b',
  };
  const rewriter = new HTMLRewriter().on('p', { element: (p) => p.append('é') });
  const response = rewriter.transform(
    new Response('<p>', { status: 404, statusText: 'Gone', headers }),
  );
  expect([response.status, response.statusText, ...response.headers.keys()]).toEqual([
    404,
    'Gone',
    'content-type',
    'x-a',
  ]);
  expect(Buffer.from(await response.arrayBuffer()).toString('latin1')).toBe('<p>é');
  expect(rewriter.transform(new Response(null, { status: 204 })).body).toBe(null);
});

test.each([
  [304, null, { etag: '"1"' }],
  [206, '<p>', { 'content-range': 'bytes 0-2/9', 'content-length': '3' }],
  [200, '<p>', { 'content-encoding': 'zstd', etag: '"1"' }],
])(
  'a reply of status %i that cannot be edited passes whole: %j %j',
  async (status, body, headers) => {
    const response = marking().transform(
      new Response(body && Buffer.from(body), { status, headers }),
    );
    expect([response.status, Object.fromEntries(response.headers)]).toEqual([status, headers]);
    expect(await response.text()).toBe(body ?? '');
  },
);

test('a reply in zstd is edited, since fetch has undone that', async () => {
  const headers = { 'content-type': 'text/html', 'content-encoding': 'zstd' };
  const site = await serveSite({
    '/': (_, reply) => reply.writeHead(200, headers).end(zstdCompressSync('<p>a</p>')),
  });
  onTestFinished(site.close);
  const response = marking().transform(await fetch(site.origin));
  expect([response.headers.has('content-encoding'), await response.text()]).toEqual([
    false,
    '<p>a!</p>',
  ]);
});

test('short chunks that are at hand go out together, though they share a buffer', async () => {
  function* digits() {
    const buffer = Buffer.from('<p>0</p>');
    for (let count = 0; count < 10_000; count++) yield buffer.fill(String(count % 10), 3, 4);
  }
  const source = {
    [Symbol.asyncIterator]: async function* () {
      yield* digits();
    },
  };
  const chunks = await Array.fromAsync(marking().transform(source));
  const ten = Array.from('0123456789', (digit) => `<p>${digit}!</p>`).join('');
  expect(Buffer.concat(chunks).toString()).toBe(ten.repeat(1000));
  expect(chunks.length).toBeLessThan(50);
  expect(chunks[0].length + chunks[1].length).toBe(18);
});

test("what came before the source's error goes out first", async () => {
  async function* failing() {
    yield* ['<p>a</p>'.repeat(100), '<p>b</p>', '<p>c</p>'];
    throw new Error('cut');
  }
  const reader = marking().transform(failing()).getReader();
  await next(reader);
  expect(await next(reader)).toBe('<p>b!</p><p>c!</p>');
  await expect(reader.read()).rejects.toThrow('cut');
});

test('a first write settles before any output is read', async () => {
  const { readable, writable } = new TransformStream();
  const response = marking().transform(new Response(readable));
  const writer = writable.getWriter();
  await writer.write(Buffer.from('<p>a'));
  writer.close();
  expect(await response.text()).toBe('<p>a!');
});

test.each(WAYS)('%s cancels its source and its content with the reason', async (_, through) => {
  const [source, stream] = endless();
  const content = { cancel: vi.fn() };
  const element = vi.fn((p) => p.append(new ReadableStream(content)));
  const reader = through(new HTMLRewriter().on('p', { element }), stream).getReader();
  const reading = reader.read();
  await vi.waitFor(() => expect(element).toHaveBeenCalled());
  await Promise.all([reader.cancel('gone'), reading]);
  await vi.waitFor(() => expect(source.cancel).toHaveBeenCalledWith('gone'));
  expect(content.cancel).toHaveBeenCalledWith('gone');
});

test.each(WAYS)('one read of %s runs only some handlers of a large chunk', async (_, through) => {
  let calls = 0;
  const rewriter = new HTMLRewriter().on('p', { element: () => calls++ });
  await through(rewriter, new Response('<p>some text'.repeat(200_000)).body)
    .getReader()
    .read();
  await pause();
  expect(calls).toBeLessThan(20_000);
});

test('the example proxy streams a compressed reply', async () => {
  const gzip = createGzip();
  const site = await serveSite({
    '/': (_, reply) =>
      gzip.pipe(reply.writeHead(200, { 'content-type': 'text/html', 'content-encoding': 'gzip' })),
  });
  const proxy = createProxy(new URL(site.origin));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  try {
    gzip.write(`<body><a href=${site.origin}/x>`);
    gzip.flush();
    const reader = (await fetch(`http://127.0.0.1:${proxy.address().port}/`)).body.getReader();
    expect(await next(reader)).toBe(`<body>A copy of ${new URL(site.origin).host}<a href="/x">`);
    gzip.end('</a>');
    expect(await next(reader)).toBe('</a>');
  } finally {
    proxy.closeAllConnections();
    proxy.close();
    site.close();
  }
});

test('a long stream holds nothing that grows with it', LARGE, async () => {
  const program = `(async () => {
    const chunk = Buffer.from('<p><font size=1>some text that goes on <a href="/a">b</a><x-y></x-y>'.repeat(1000));
    const source = (async function* () { for (let count = 0; count < 500; count++) yield chunk; })();
    const rewriter = new HTMLRewriter().on('p a', { element: (a) => a.setAttribute('href', '/bc').after('!') });
    let length = 0;
    for await (const part of rewriter.transform(source)) length += part.length;
    return length - 500 * chunk.length;
  })()`;
  expect(await underHeapCap(program, { megabytes: 32, from: 'taglex/rewriter' })).toBe(
    2 * 500 * 1000,
  );
});
