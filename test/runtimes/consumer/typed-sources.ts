import { extractLinks, type Source } from 'taglex';

export const sources: Source[] = [
  new Response(''),
  new Blob([]),
  new ReadableStream<Uint8Array>(),
  new ReadableStream<string>(),
];

extractLinks('', { baseUrl: new URL('https://example.com/') });

// @ts-expect-error Numbers are no chunks.
export const numbers: Source = new ReadableStream<number>();
// @ts-expect-error The promise of a Response is no source.
export const unawaited: Source = fetch('/');
