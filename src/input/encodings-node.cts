// In Node the library brings its own decoders, since Node's get several legacy encodings wrong.
// It takes longer to load than all else here, and UTF-8 does without it, so it loads on first use.
// This is CommonJS because a `require` is synchronous, and bundlers can follow it. Many hosts cannot
// require an ES module, so `#codecs` is encodings-web.ts and the library, built for Node as CommonJS.

type Codecs = typeof import('./encodings-web.js');

let loaded: Codecs | undefined;

const decoding: Codecs['decoding'] = () => {
  loaded ??= require('#codecs') as Codecs;
  return loaded.decoding();
};

export { decoding };
