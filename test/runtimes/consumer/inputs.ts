export const SURROGATES =
  '<a href="/\ud800é" title=\udfff>日\udc00 🙂</a><!--\ud83d--><x-\ud800>\ufeff';

/** One character stands for one byte. */
export function bytesOf(characters) {
  return Uint8Array.from(characters, (character) => character.charCodeAt(0));
}

export function streamOf(web, input, chunkSize) {
  return new web.ReadableStream({
    start(controller) {
      for (let start = 0; start < input.length; start += chunkSize) {
        controller.enqueue(input.slice(start, start + chunkSize));
      }
      controller.close();
    },
  });
}
