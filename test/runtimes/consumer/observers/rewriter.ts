import { HTMLRewriter } from 'taglex/rewriter';
import { bytesOf, SURROGATES, streamOf } from '../inputs.js';

const mark = (link) => link.setAttribute('href', `/é${link.getAttribute('href')}`).append('日本€');

async function bytesFrom(stream) {
  const bytes = [];
  const reader = stream.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read())
    bytes.push(...read.value);
  return bytes;
}

export async function observe(web) {
  const rewriter = new HTMLRewriter().on('a[href]', { element: mark });
  const legacy = bytesOf('<meta charset=shift_jis><p>\x83\x5d\xff<a href=/x>y<a href="/\x93\xfa">');
  const observed = {
    string: rewriter.transform(SURROGATES),
    bytes: [...rewriter.transform(legacy)],
  };
  // The rewriter makes its streams and responses with the global classes, which jsdom hides.
  const hidden = ['ReadableStream', 'TransformStream', 'Response', 'Headers'].filter(
    (name) => globalThis[name] !== web[name] && web[name],
  );
  for (const name of hidden) globalThis[name] = web[name];
  const waiting = new HTMLRewriter().on('a', { element: async (link) => mark(await link) });
  const response = waiting.transform(new web.Response(streamOf(web, legacy, 3), { status: 404 }));
  return {
    ...observed,
    response: [response.status, await bytesFrom(response.body)],
    piped: await bytesFrom(streamOf(web, legacy, 5).pipeThrough(waiting.toTransformStream())),
  };
}
