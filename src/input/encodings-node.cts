// In Node the library brings its own decoders, since Node 20's get several legacy encodings wrong.
// It takes longer to load than all else here, and UTF-8 does without it, so it loads on first use.
// This is CommonJS because a `require` is synchronous, and bundlers can follow it.

type Decoding = typeof import('@exodus/bytes/encoding-browser.js');
type UrlEncoding = typeof import('@exodus/bytes/whatwg.js');

let loadedDecoding: Decoding | undefined;
let loadedUrlEncoding: UrlEncoding | undefined;

function decoding(): Decoding {
  loadedDecoding ??= require('@exodus/bytes/encoding-browser.js') as Decoding;
  return loadedDecoding;
}

function urlEncoding(): UrlEncoding {
  // The multi-byte encoders come with the decoders.
  decoding();
  loadedUrlEncoding ??= require('@exodus/bytes/whatwg.js') as UrlEncoding;
  return loadedUrlEncoding;
}

export { decoding, urlEncoding };
