// How a page reaches a contender.

import type { Html } from './types.js';

export const LARGE_CHUNK = 64 * 1024;
export const SMALL_CHUNK = 1024;

/** Peers that need a string pay for this. They are told the encoding, which taglex must find. */
export const peerInput = { decoder: new TextDecoder() };

const encoder = new TextEncoder();

export function asText(html: Html): string {
  return typeof html === 'string' ? html : peerInput.decoder.decode(html);
}

export function asBytes(html: Html): Uint8Array {
  return typeof html === 'string' ? encoder.encode(html) : html;
}

/** What rewrites a page gives it back in the form in which it came. */
export function inFormOf(html: Html, output: Html): Html {
  return typeof html === 'string' ? asText(output) : asBytes(output);
}

export function* cut(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += size)
    yield bytes.subarray(start, start + size);
}

export async function* inChunks(html: Html): AsyncGenerator<Html> {
  for (let start = 0; start < html.length; start += LARGE_CHUNK) {
    const end = start + LARGE_CHUNK;
    yield typeof html === 'string' ? html.slice(start, end) : html.subarray(start, end);
  }
}

/** A stream that gives a chunk whenever it is asked for one. */
export function streamOf(chunks: Iterator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    pull(controller) {
      const { done, value } = chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}
